// Tables of sources (x, y, player, speed, limit) and of players (player, speed, limit).
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/input.hpp"
#include "io/rasters/georeference.hpp"

namespace floodfront {

using Coordinates = GameFiles::Coordinates;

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
  Coordinates units = Coordinates::kUnstated;  ///< as the header has them: `lon` is map, and `row` pixel

  [[nodiscard]] Place place_of(const TableRow& row) const { return {.file = file, .line = row.line}; }
};

/// Both take the columns by name if there is a header, and else in the order above. They return at least
/// one row, or throw Error.
[[nodiscard]] Table read_source_table(Input& input, const Warn& warn);
[[nodiscard]] Table read_player_table(Input& input, const Warn& warn);

}  // namespace floodfront
