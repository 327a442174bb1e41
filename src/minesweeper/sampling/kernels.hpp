#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "floodfront/minesweeper.hpp"
#include "floodfront/sampling.hpp"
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

/// Takes the 3BV of the boards numbered `first`, `first + 1`, ... and returns whether to go on.
using TakeClicks = std::function<bool(std::int64_t first, std::span<const std::uint32_t> clicks)>;

/// Counts the boards of `range` on all threads and hands the counts to `take`: in order, on the calling
/// thread, and many times a second. The first batches are small, so that a short search is cheap.
void scan_boards(const RandomBoards& boards, BoardRange range, const Execution& execution,
                 const TakeClicks& take);

}  // namespace floodfront
