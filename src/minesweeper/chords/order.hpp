#pragma once

#include <vector>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// All chords, in an order that keeps few items live at a time.
[[nodiscard]] std::vector<int> narrow_order(const Problem& problem, Budget& budget);

}  // namespace floodfront::chords
