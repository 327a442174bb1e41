#pragma once

#include <vector>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// Chords, in ascending order, among which a best choice is sure to be found.
[[nodiscard]] std::vector<int> useful_chords(const Problem& problem, Budget& budget);

}  // namespace floodfront::chords
