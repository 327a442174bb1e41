#pragma once

#include <vector>

#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// An order of a problem's chords in which to sweep them. The width of a cut through it is the number
/// of items with users on both sides.
class Order {
 public:
  /// The best of a few guesses. `problem` must outlive the order.
  Order(const Problem& problem, Budget& budget);

  /// Guesses on, for as long as that takes a fraction of the sweep's likely time.
  void refine(Budget& budget);

  [[nodiscard]] const std::vector<int>& chords() const { return chords_; }
  [[nodiscard]] int widest() const;

  /// An estimate of the states that a sweep would visit.
  [[nodiscard]] double load() const;

 private:
  Order(const Problem& problem, std::vector<int> chords, Budget& budget);

  [[nodiscard]] std::pair<int, int> span_of(int item, int ignored) const;
  int guess(int first, int last, Budget& budget);
  void polish(Budget& budget);
  void move_to_best_place(int chord);
  void put(int chord, int place);

  const Problem* problem_;
  std::vector<int> chords_;
  std::vector<int> places_;  // of each chord
  std::vector<int> widths_;  // of the cut before each place
};

}  // namespace floodfront::chords
