#pragma once

#include <cstdint>
#include <optional>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// A best choice, by dynamic programming over the chords in `order`. Returns
/// nothing if the frontier is too wide or the states would need more than `memory_bytes`.
[[nodiscard]] std::optional<Solution> sweep(const Problem& problem, std::span<const int> order,
                                            std::int64_t memory_bytes, Budget& budget);

}  // namespace floodfront::chords
