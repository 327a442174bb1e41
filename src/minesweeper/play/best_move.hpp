#pragma once

#include <span>

#include "minesweeper/play/game_state.hpp"

namespace floodfront {

/// A click that starts a shortest finish, given a shortest `plan`, not empty, for the state's remainder. It
/// is the one nearest to `near`, but no flag away from the open cells, which no player would think of.
[[nodiscard]] BestMove nearest_best_move(const GameState& state, std::span<const Click> plan, Point near);

}  // namespace floodfront
