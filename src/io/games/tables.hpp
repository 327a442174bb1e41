// Tables of sources (x, y, player, speed, limit) and of players (player, speed, limit). For a growth
// they have a distance and a name in place of the speed and the limit, and in a volume a z.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/input.hpp"
#include "io/rasters/georeference.hpp"
#include "io/text/csv.hpp"
#include "io/text/lengths.hpp"

namespace floodfront {

using Coordinates = GameFiles::Coordinates;

/// What a header says of its points: `row` is in pixels, `lon` in degrees, and `easting` on a projection.
enum class NamedUnits : std::uint8_t { kNone, kPixels, kDegrees, kProjected };

/// Which columns are read.
struct TableUse {
  bool has_points = true;
  bool grows = false;
  bool has_z = false;

  /// The columns that such a table must have, and all that it may have, for messages.
  [[nodiscard]] std::string_view wanted() const;
  [[nodiscard]] std::string in_use() const;
};

struct TableRow {
  Position position{};
  Label player = 0;             ///< 0 if the table has no such column
  bool joins_previous = false;  ///< a further point of one feature
  std::optional<std::int64_t> speed{};
  std::optional<std::int64_t> limit{};
  std::int64_t line = 0;  ///< or the number of its feature, from 1
};

struct Table {
  std::string file{};
  std::vector<TableRow> rows{};
  NamedUnits units = NamedUnits::kNone;

  // Each of these is empty, or has a value for every row.
  std::vector<double> zs{};
  std::vector<std::optional<Length>> distances{};
  std::vector<std::string> names{};

  bool is_geojson = false;
  std::optional<int> epsg_code{};  ///< that a GeoJSON file names

  /// "line 3", or "feature 3".
  [[nodiscard]] std::string name_of(const TableRow& row) const;
  [[nodiscard]] Error error_at(const TableRow& row, const std::string& cause) const;
};

struct TableColumns {
  std::size_t x = kAbsent;
  std::size_t y = kAbsent;
  std::size_t player = kAbsent;
  std::size_t speed = kAbsent;
  std::size_t limit = kAbsent;
  std::size_t count = 0;
  std::size_t z = kAbsent;
  std::size_t distance = kAbsent;
  std::size_t name = kAbsent;
  Headings headings{};  ///< empty if the table has no header
  std::int64_t line = 0;
  NamedUnits units = NamedUnits::kNone;

  [[nodiscard]] std::array<std::size_t, 7> used() const { return {x, y, z, player, speed, limit, distance}; }
};

/// Passes over titles and the header, and leaves `row` at the first row of data. Throws Error if there is
/// none, or if a header lacks the wanted columns.
[[nodiscard]] TableColumns find_table_columns(Lines& lines, CsvReader& row, TableUse use, const Warn& warn);

/// Takes the columns by name if there is a header, and else in their usual order. Returns at least one row,
/// or throws Error.
[[nodiscard]] Table read_table(Input& input, TableUse use, const Warn& warn);

/// The same from the Point and MultiPoint features of a GeoJSON file, whose properties are the columns.
[[nodiscard]] Table read_geojson(Input& input, TableUse use);

}  // namespace floodfront
