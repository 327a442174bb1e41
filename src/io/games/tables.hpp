// Tables of sources (x, y, player, speed, limit) and of players (player, speed, limit).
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

namespace floodfront {

using Coordinates = GameFiles::Coordinates;

/// What a header says of its points: `row` is in pixels, `lon` in degrees, and `easting` on a projection.
enum class NamedUnits : std::uint8_t { kNone, kPixels, kDegrees, kProjected };

struct TableRow {
  Position position{};
  Label player = 0;  ///< 0 if the table has no such column
  std::optional<std::int64_t> speed{};
  std::optional<std::int64_t> limit{};
  std::int64_t line = 0;
};

struct Table {
  std::string file{};
  std::vector<TableRow> rows{};
  NamedUnits units = NamedUnits::kNone;

  [[nodiscard]] Place place_of(const TableRow& row) const { return {.file = file, .line = row.line}; }
};

struct TableColumns {
  std::size_t x = kAbsent;
  std::size_t y = kAbsent;
  std::size_t player = kAbsent;
  std::size_t speed = kAbsent;
  std::size_t limit = kAbsent;
  std::size_t count = 0;
  Headings headings{};  ///< empty if the table has no header
  std::int64_t line = 0;
  NamedUnits units = NamedUnits::kNone;

  [[nodiscard]] std::array<std::size_t, 5> used() const { return {x, y, player, speed, limit}; }
};

/// The columns that such a table must have, for messages.
[[nodiscard]] constexpr std::string_view wanted_columns(bool has_points) {
  return has_points ? "x and y" : "player, and speed or limit";
}

/// Passes over titles and the header, and leaves `row` at the first row of data. Throws Error if there is
/// none, or if a header lacks the wanted columns.
[[nodiscard]] TableColumns find_table_columns(Lines& lines, CsvReader& row, bool has_points,
                                              const Warn& warn);

/// Both take the columns by name if there is a header, and else in the order above. They return at least
/// one row, or throw Error.
[[nodiscard]] Table read_source_table(Input& input, const Warn& warn);
[[nodiscard]] Table read_player_table(Input& input, const Warn& warn);

}  // namespace floodfront
