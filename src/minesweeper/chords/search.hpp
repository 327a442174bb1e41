#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "minesweeper/budget.hpp"
#include "minesweeper/cells.hpp"

namespace floodfront::chords {

/// The most that `search` needs for its copies of the board, on top of its sweeps.
[[nodiscard]] std::int64_t search_bytes(const BorderedCells& cells);

struct Finding {
  std::vector<int> chords{};  ///< cells
  int saving = 0;             ///< by those chords
  int most_saving = 0;        ///< by any
};

/// Ends when the two savings meet, the time is up, or nothing more fits in `sweep_bytes`.
[[nodiscard]] Finding search(const BorderedCells& cells, std::int64_t sweep_bytes, Budget& budget);

/// A winning game of at most 3BV less the saving of `chords`, which are cells. No click in it is idle.
[[nodiscard]] std::vector<Click> plan_of(const BorderedCells& cells, std::span<const int> chords);

/// Throws Error if a limit is negative.
void check_limits(const SearchLimits& limits);

/// The plan of the chords in `guess`, unless a search finds a shorter one. `lower_bound` is what is known.
[[nodiscard]] Optimum optimum_of(const BorderedCells& cells, std::span<const int> guess,
                                 std::int64_t lower_bound, std::int64_t memory_bytes, Budget& budget);

}  // namespace floodfront::chords
