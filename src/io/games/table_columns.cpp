#include "io/games/tables.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/numbers.hpp"

namespace floodfront {
namespace {

struct AxisNames {
  std::string x;
  std::string y;
  NamedUnits units = NamedUnits::kNone;
};

// In order of preference. The centroids with numbers are scikit-image's, and the axes napari's.
const std::vector<AxisNames>& axis_names() {
  using enum NamedUnits;
  static const std::vector<AxisNames> all = [] {
    std::vector<AxisNames> names{{"x", "y"},
                                 {"col", "row", kPixels},
                                 {"column", "row", kPixels},
                                 {"centroid_x", "centroid_y"},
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
        names.insert(names.end(), {{word + joint + 'x', word + joint + 'y'},
                                   {'x' + (joint + word), 'y' + (joint + word)}});
    return names;
  }();
  return all;
}

// The columns that `row` names, if it is the header.
std::optional<TableColumns> columns_named_in(const CsvReader& row, bool has_points) {
  const Headings headings(row);
  const auto find = [&](std::initializer_list<std::string_view> choices) {
    const std::size_t column = headings.find(choices);
    if (const std::size_t twin = headings.twin_of(column); twin != kAbsent)
      throw Error(row.place_of(twin),
                  formatted("expected one column named '{}', found two", headings.names[twin]));
    return column;
  };
  TableColumns columns{.player = find({"player", "players", "label", "labels"}),
                       .speed = find({"speed", "speeds"}),
                       .limit = find({"limit", "limits"}),
                       .count = headings.names.size(),
                       .headings = headings,
                       .line = row.place_of(0).line};
  if (!has_points && columns.player != kAbsent && std::min(columns.speed, columns.limit) != kAbsent)
    return columns;
  for (const AxisNames& axes : axis_names()) {
    if (!has_points || (columns.x = find({axes.x})) == kAbsent || (columns.y = find({axes.y})) == kAbsent)
      continue;
    // In a volume, the first two axes are z and y.
    if (const std::size_t third = find({"centroid-2", "axis-2"}); third != kAbsent && axes.x.ends_with("-1"))
      throw Error(row.place_of(third),
                  formatted("expected points on two axes, found a third, {}; name the two to use x and y",
                            in_quotes(headings.names[third])));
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

}  // namespace

TableColumns find_table_columns(Lines& lines, CsvReader& row, bool has_points, const Warn& warn) {
  const std::string_view wanted = wanted_columns(has_points);
  // The last row of words. If it is split as the data are, it is no title but a header.
  std::optional<Error> unknown_header;
  std::pair<char, std::size_t> its_split;
  bool commented = false;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    // numpy.savetxt writes its header as a comment. No quote in a comment opens a field.
    std::string comment(is_comment(*line) ? *line : "");
    std::erase(comment, '"');
    if (comment.empty()) {
      lines.put_back();
    } else if (comment.find_first_not_of("#0123456789+-.,; \t") == std::string::npos) {
      continue;  // numbers name no columns
    }
    row.forget_separator();
    if (!comment.empty()) row.split(comment);
    if (comment.empty() && !row.next(true)) break;
    if (const std::optional<TableColumns> columns = columns_named_in(row, has_points)) {
      if (row.next(true)) return *columns;
      lines.refuse_end(formatted("a row with {}", wanted));
    }
    if (holds_data(row)) {
      if (unknown_header && !commented && its_split.first == row.separator()) break;
      if (unknown_header && its_split == std::pair(row.separator(), row.size()))
        warn(Error(
            unknown_header->place(),
            formatted("taking this line for a comment; if it is a header, name the columns {}", wanted)));
      return has_points ? TableColumns{0, 1, 2, 3, 4, 5} : TableColumns{kAbsent, kAbsent, 0, 1, 2, 3};
    }
    if (unknown_header && !commented && (!comment.empty() || row.size() < 2)) continue;
    std::string found;
    for (std::size_t index = 0; index < row.size(); ++index) (found += index == 0 ? "" : ", ") += row[index];
    unknown_header.emplace(row.place_of(0),
                           formatted("expected columns named {}, found {}", wanted, in_quotes(found)));
    its_split = {row.separator(), Headings(row).names.size()};
    commented = !comment.empty();
  }
  if (unknown_header && !commented) throw Error(*unknown_header);
  lines.refuse_end(formatted("a row with {}", wanted));
}

}  // namespace floodfront
