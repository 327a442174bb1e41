// First guesses at an order for a sweep.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// The chords sorted by one coordinate, and then by the other.
[[nodiscard]] std::vector<int> straight_order(const Problem& problem, int Location::* first,
                                              int Location::* second, Budget& budget);

/// Continues `start`, always with the users of the live item that is cheapest to finish. Such an
/// order winds its way between the dense places. Gives up when more than `widest` items are live.
[[nodiscard]] std::optional<std::vector<int>> grown_order(const Problem& problem, std::span<const int> start,
                                                          int widest, Budget& budget);

}  // namespace floodfront::chords
