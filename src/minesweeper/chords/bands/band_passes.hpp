// The two passes over the bands of a problem, and what they share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// The chords in bands of about equal thickness.
struct Bands {
  /// `shifted` puts the seams where the middles of the bands would be.
  Bands(const Problem& problem, int Location::* across, int thickness, bool shifted, Budget& budget);

  [[nodiscard]] int of(int chord) const { return of_chord[chord][0]; }

  Lists of_chord;
  Lists members;
};

/// Writes short lists without repeats.
class ItemWriter {
 public:
  void add(int item) {
    if (std::ranges::find(open_, item) != open_.end()) return;
    open_.push_back(item);
    lists_.add(item);
  }
  void end_list() {
    open_.clear();
    lists_.end_list();
  }
  [[nodiscard]] const Lists& lists() const { return lists_; }

 private:
  std::vector<int> open_;
  Lists lists_;
};

/// A best choice, or nothing if some part of the band is too much for a sweep.
[[nodiscard]] std::optional<Solution> solve_band(const Problem& problem, std::int64_t memory_bytes,
                                                 Budget& budget);

// Both passes return false at a band that `solve_band` cannot solve, and keep what they have gained.

/// Chooses the chords of each band anew, in the best way for those around it.
bool improve_plan(const Problem& problem, const Bands& bands, Solution& best, std::int64_t memory_bytes,
                  Budget& budget);

/// Lowers `most_saving` to what the bands could save if their seams cost nothing.
bool improve_bound(const Problem& problem, const Bands& bands, int& most_saving, std::int64_t memory_bytes,
                   Budget& budget);

}  // namespace floodfront::chords
