#include "io/games/tables.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "io/text/numbers.hpp"

namespace floodfront {
namespace {

struct AxisNames {
  std::string_view x;
  std::string_view y;
  Coordinates units = Coordinates::kUnstated;
};

// In order of preference. The centroids are scikit-image's, and the axes napari's.
constexpr auto kAxisNames = std::to_array<AxisNames>({
    {"x", "y"},
    {"col", "row", Coordinates::kPixel},
    {"column", "row", Coordinates::kPixel},
    {"centroid_x", "centroid_y"},
    {"centroid-1", "centroid-0", Coordinates::kPixel},
    {"axis-1", "axis-0", Coordinates::kPixel},
    {"lon", "lat", Coordinates::kMap},
    {"lng", "lat", Coordinates::kMap},
    {"long", "lat", Coordinates::kMap},
    {"longitude", "latitude", Coordinates::kMap},
    {"easting", "northing", Coordinates::kMap},
});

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
  for (const AxisNames& axes : kAxisNames) {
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

bool TableColumns::is_comment(const CsvReader& row) const {
  return (row[0] == "#" || row[0].starts_with("# ")) && !is_any_number(row[x != kAbsent ? x : player]);
}

TableColumns find_table_columns(Lines& lines, CsvReader& row, bool has_points) {
  const std::string_view wanted = wanted_columns(has_points);
  std::optional<Error> unknown_header;  // a title that is split as the data are
  char its_separator = 0;
  for (; row.next(); row.forget_separator()) {
    if (const std::optional<TableColumns> columns = columns_named_in(row, has_points)) {
      while (row.next())
        if (!columns->is_comment(row)) return *columns;
      lines.refuse_end(formatted("a row with {}", wanted));
    }
    if (holds_data(row)) {
      if (unknown_header && its_separator == row.separator()) break;
      return has_points ? TableColumns{0, 1, 2, 3, 4, 5} : TableColumns{kAbsent, kAbsent, 0, 1, 2, 3};
    }
    if (row.size() < 2) continue;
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
