#pragma once

#include <span>
#include <vector>

#include "minesweeper/cells.hpp"

namespace floodfront::chords {

/// A winning game of at most 3BV less the saving of `chords`, which are cells. No click in it is idle.
[[nodiscard]] std::vector<Click> plan_of(const BorderedCells& cells, std::span<const int> chords);

}  // namespace floodfront::chords
