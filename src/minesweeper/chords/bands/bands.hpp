// Plans and bounds for a problem that is too wide to sweep, from bands of it that are not.
#pragma once

#include <cstdint>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// What is known of a problem. Both fields stay true if OutOfTime cuts the work on them short.
struct Bounds {
  Solution best{};
  int most_saving = 0;

  [[nodiscard]] bool meet() const { return best.saving == most_saving; }
};

/// No choice saves more than this. A weak bound, in linear time.
[[nodiscard]] int rough_most_saving(const Problem& problem, Budget& budget);

/// Tightens both bounds with bands of up to `thickness` cells. Returns false if no thicker bands are
/// worth trying, since some of these were too much for a sweep or one held the whole problem.
bool tighten_by_bands(const Problem& problem, int thickness, Bounds& bounds, std::int64_t memory_bytes,
                      Budget& budget);

}  // namespace floodfront::chords
