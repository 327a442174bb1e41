// What there is to draw: a board with its plan, or a game from `play_to_show`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "floodfront/minesweeper.hpp"
#include "jobs/play_game.hpp"

namespace floodfront::render {

struct ShownBoard {
  const Board& board;
  std::span<const Click> plan{};
  /// Set if the plan comes from `optimal_clicks`.
  std::optional<std::int64_t> lower_bound{};
};

}  // namespace floodfront::render
