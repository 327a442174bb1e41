#pragma once

#include <span>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// Divides `chords`, which ascend, into parts whose savings add up, whatever is chosen among them.
[[nodiscard]] Lists independent_parts(const Problem& problem, std::span<const int> chords, Budget& budget);

}  // namespace floodfront::chords
