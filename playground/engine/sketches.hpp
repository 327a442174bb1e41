// The end of a small game, as the page draws it in the editor and beside a mistake.
#pragma once

#include "floodfront/minesweeper.hpp"
#include "io/text/json.hpp"
#include "jobs/play_game.hpp"
#include "practice/problems/problem.hpp"

namespace floodfront::playground {

/// The most cells along a side that can be drawn on.
inline constexpr std::int64_t kMaxSketchSide = 100;

[[nodiscard]] inline bool fits_sketch(const BitGrid& grid) {
  return grid.width() <= kMaxSketchSide && grid.height() <= kMaxSketchSide;
}

/// As the judges write them.
[[nodiscard]] practice::Rows rows_of(const Board& board);

[[nodiscard]] JsonObject sketch_of(const practice::Rows& start, const practice::Playout& played);
[[nodiscard]] JsonObject sketch_of(const Board& board);

/// Needs the owners and the rounds, and labels of at most 9.
[[nodiscard]] JsonObject sketch_of(const PlayedGame& played);

}  // namespace floodfront::playground
