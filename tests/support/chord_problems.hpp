// Small problems of chords that come from no board. They are far more tangled than boards are, and
// so put the rare cases of the search's rules to work.
#pragma once

#include <cstdint>
#include <span>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::test {

/// Up to 12 chords on a line of spots, with random items and neighbours.
[[nodiscard]] chords::Problem random_problem(std::uint64_t seed);

/// The best saving among all subsets of `allowed`.
[[nodiscard]] int best_saving(const chords::Problem& problem, std::span<const int> allowed);

}  // namespace floodfront::test
