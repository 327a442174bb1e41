// Maps and sources in any format, which is told from the content.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "floodfront/grid.hpp"
#include "io/games/tables.hpp"
#include "io/rasters/georeference.hpp"
#include "io/rasters/value_set.hpp"

namespace floodfront {

/// What one file gives to a game.
struct Layer {
  std::string file{};
  std::int64_t width = 0;  ///< 0 for a table of points
  std::int64_t height = 0;
  std::optional<BitGrid> ground{};
  bool is_mask = false;  ///< its ground follows from the rule that non-zero is free, which may not be meant
  std::vector<Source> sources{};
  std::optional<Table> points{};
  Placement placement{};
};

/// The map in a file of any format, set where it is free. Without `free`, an image must be a mask: 0 for
/// walls and at most one other value. Throws Error, with the place, for a file that is not such a map.
/// The layer always has ground, and that of a drawing may have sources too.
[[nodiscard]] Layer read_map_layer(Input& input, const std::optional<ValueSet>& free, const Warn& warn);

/// A label image or a table of points. A drawing has ground too.
[[nodiscard]] Layer read_sources_layer(Input& input, const Warn& warn);

/// Whether `input` starts like an image, an array or a MovingAI map. It is left where it was.
[[nodiscard]] bool starts_like_map(Input& input);

}  // namespace floodfront
