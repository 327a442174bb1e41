#pragma once

#include "minesweeper/budget.hpp"
#include "minesweeper/chords/sweep/frontier.hpp"
#include "minesweeper/chords/sweep/state_set.hpp"

namespace floodfront::chords {

/// Drops states that one of those kept is sure to match in every future.
void prune(StateSet& layer, const Frontier& frontier, Budget& budget);

}  // namespace floodfront::chords
