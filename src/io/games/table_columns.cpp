#include "io/games/tables.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct AxisNames {
  std::string x;
  std::string y;
  NamedUnits units = NamedUnits::kNone;
  std::string z = "z";
};

// In order of preference. The centroids with numbers are scikit-image's, and the axes napari's.
const std::vector<AxisNames>& axis_names() {
  using enum NamedUnits;
  static const std::vector<AxisNames> all = [] {
    std::vector<AxisNames> names{{"x", "y"},
                                 {"col", "row", kPixels, "plane"},
                                 {"column", "row", kPixels, "plane"},
                                 {"centroid_x", "centroid_y", kNone, "centroid_z"},
                                 {"centroid-1", "centroid-0", kPixels},
                                 {"axis-1", "axis-0", kPixels},
                                 {"lon", "lat", kDegrees},
                                 {"lng", "lat", kDegrees},
                                 {"long", "lat", kDegrees},
                                 {"longitude", "latitude", kDegrees},
                                 {"easting", "northing", kProjected}};
    for (const std::string word :
         {"centroid", "point", "center", "centre", "location_center", "location", "position", "pos", "coord"})
      for (const char* joint : {"_", " ", ".", ""})
        names.insert(names.end(),
                     {{word + joint + 'x', word + joint + 'y', kNone, word + joint + 'z'},
                      {'x' + (joint + word), 'y' + (joint + word), kNone, 'z' + (joint + word)}});
    return names;
  }();
  return all;
}

// The columns that `row` names, if it is the header.
std::optional<TableColumns> columns_named_in(const CsvReader& row, TableUse use) {
  const Headings headings(row);
  const auto find = [&](std::initializer_list<std::string_view> choices) {
    const std::size_t column = headings.find(choices);
    if (const std::size_t twin = headings.twin_of(column); twin != kAbsent)
      throw Error(row.place_of(twin),
                  formatted("expected one column named '{}', found two", headings.names[twin]));
    return column;
  };
  TableColumns columns{.player = find({"player", "players", "label", "labels"}),
                       .count = headings.names.size(),
                       .headings = headings,
                       .line = row.place_of(0).line};
  if (use.grows) {
    columns.distance = find({"distance", "distances"});
    columns.name = find({"name", "names"});
  } else {
    columns.speed = find({"speed", "speeds"});
    columns.limit = find({"limit", "limits"});
  }
  const std::size_t setting = std::min({columns.speed, columns.limit, columns.distance, columns.name});
  if (!use.has_points)
    return std::max(columns.player, setting) == kAbsent ? std::nullopt : std::optional(columns);
  for (const AxisNames& axes : axis_names()) {
    columns.x = find({axes.x});
    columns.y = columns.x == kAbsent ? kAbsent : find({axes.y});
    if (columns.y == kAbsent) continue;
    // In a volume, the first two axes are z and y.
    const std::size_t third = axes.x.ends_with("-1") ? find({"centroid-2", "axis-2"}) : kAbsent;
    if (use.has_z && third != kAbsent) {
      columns.z = std::exchange(columns.y, std::exchange(columns.x, third));
    } else if (use.has_z) {
      columns.z = find({axes.z, "z"});
      if (columns.z == kAbsent) continue;
    } else if (third != kAbsent) {
      throw Error(row.place_of(third),
                  formatted("expected points on two axes, found a third, {}; name the two to use x and y",
                            in_quotes(headings.names[third])));
    }
    columns.units = axes.units;
    return columns;
  }
  return std::nullopt;
}

// A title may have a number among its words, but not as its first.
bool holds_data(const CsvReader& row) {
  const std::size_t fields = row[0].starts_with('#') ? 0 : row.separator() == ' ' ? 1 : row.size();
  for (std::size_t index = 0; index < fields; ++index)
    if (is_any_number(row[index])) return true;
  return false;
}

// numpy.savetxt writes its header as a comment, and people put "columns: " before theirs.
std::optional<TableColumns> columns_named_in_comment(std::string comment, CsvReader& row, TableUse use) {
  std::erase(comment, '"');  // no quote in a comment opens a field
  if (const std::size_t colon = comment.find(": "); colon < comment.find_first_of(",;\t"))
    comment.erase(0, colon + 1);
  row.split(comment);
  return columns_named_in(row, use);
}

bool fit(const TableColumns& columns, const CsvReader& row) {
  const std::size_t last_needed = columns.x == kAbsent ? columns.player : std::max(columns.x, columns.y);
  return last_needed < row.size() && row.size() <= columns.count;
}

// A fourth column of points is a speed in `expand`, so it is never taken for a distance.
TableColumns usual_columns(TableUse use) {
  if (use.has_z) return {.x = 0, .y = 1, .player = 3, .count = 4, .z = 2};
  if (use.grows && use.has_points) return {.x = 0, .y = 1, .player = 2, .count = 3};
  if (use.grows) return {.player = 0, .count = 2, .distance = 1};
  if (use.has_points) return {.x = 0, .y = 1, .player = 2, .speed = 3, .limit = 4, .count = 5};
  return {.player = 0, .speed = 1, .limit = 2, .count = 3};
}

}  // namespace

std::string_view TableUse::wanted() const {
  if (has_points) return has_z ? "x, y and z" : "x and y";
  return grows ? "player, and distance or name" : "player, and speed or limit";
}

std::string TableUse::in_use() const {
  return formatted("{}{}player, {}", has_points ? "x, y, " : "", has_z ? "z, " : "",
                   grows ? "distance and name" : "speed and limit");
}

TableColumns find_table_columns(Lines& lines, CsvReader& row, TableUse use, const Warn& warn) {
  const std::string_view wanted = use.wanted();
  std::optional<Place> first_comment;
  std::optional<TableColumns> commented;
  // The last row of words. If it is split as the data are, it is no title but a header.
  std::optional<Error> unknown_header;
  char its_separator = 0;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    row.forget_separator();
    if (is_comment(*line)) {
      if (!first_comment && line->find_first_not_of("#0123456789+-.,; \t") != std::string_view::npos)
        first_comment = lines.place_of(trimmed(*line));
      if (auto columns = columns_named_in_comment(std::string(*line), row, use)) commented = columns;
      continue;
    }
    lines.put_back();
    if (!row.next(true)) break;
    if (const std::optional<TableColumns> columns = columns_named_in(row, use)) {
      if (row.next(true)) return *columns;
      lines.refuse_end(formatted("a row with {}", wanted));
    }
    if (commented && fit(*commented, row)) return *commented;
    if (holds_data(row)) {
      if (unknown_header && its_separator == row.separator()) break;
      if (first_comment)
        warn(Error(
            *first_comment,
            formatted("taking the columns in their usual order, as no comment is a header that names {}",
                      wanted)));
      return usual_columns(use);
    }
    if (unknown_header && row.size() < 2) continue;
    std::string found;
    for (std::size_t index = 0; index < row.size(); ++index) (found += index == 0 ? "" : ", ") += row[index];
    unknown_header.emplace(row.place_of(0),
                           formatted("expected columns named {}, found {}", wanted, in_quotes(found)));
    its_separator = row.separator();
  }
  if (unknown_header) throw Error(*unknown_header);
  lines.refuse_end(formatted("a row with {}", wanted));
}

}  // namespace floodfront
