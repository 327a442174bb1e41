#pragma once

#include "minesweeper/chords/budget.hpp"
#include "minesweeper/chords/frontier.hpp"
#include "minesweeper/chords/layer.hpp"

namespace floodfront::chords {

/// Drops states that one of those kept is sure to match in every future.
void prune(Layer& layer, const Frontier& frontier, Budget& budget);

}  // namespace floodfront::chords
