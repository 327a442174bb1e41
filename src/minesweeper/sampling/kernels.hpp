#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "floodfront/minesweeper.hpp"
#include "minesweeper/sampling/recipe.hpp"

namespace floodfront {

inline constexpr std::size_t kMostLanes = 16;
inline constexpr std::size_t kMostLaneRows = 128;

/// Whether several boards are drawn and counted at once, one in each vector lane.
[[nodiscard]] inline bool fits_a_lane(const Recipe& recipe) {
  return recipe.width <= kPieceBits && recipe.height <= kMostLaneRows;
}

[[nodiscard]] Board draw_board(const Recipe& recipe, std::int64_t index);

/// Fills `clicks` with the 3BV of the boards numbered `first`, `first + 1`, ...
void count_boards(const Recipe& recipe, std::int64_t first, std::span<std::uint32_t> clicks);

}  // namespace floodfront
