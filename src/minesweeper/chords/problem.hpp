// The optimum as a choice of chords. Against 3BV, a set of chords saves
//
//     units that it hits - mines that it hits - its size - its groups
//
// clicks. A unit is a lone cell or an opening, and a chord hits those at or beside its cell. Two
// chords are joined, and so in one group, if they are neighbours or hit the same opening.
//
// In a game in progress, the chords on open cells all hit one more opening, which is no part of the 3BV.
// As a unit it pays for their group, which needs no click to start it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "minesweeper/budget.hpp"
#include "minesweeper/cells.hpp"
#include "minesweeper/lists.hpp"

namespace floodfront::chords {

enum class Item : std::uint8_t { kMine, kLone, kOpening };

struct Location {
  int x = 0;
  int y = 0;
};

/// Chords and items are numbered from 0.
struct Problem {
  [[nodiscard]] int size() const { return static_cast<int>(spots.size()); }
  [[nodiscard]] int item_count() const { return static_cast<int>(kinds.size()); }

  std::vector<Location> spots;  ///< of each chord
  std::vector<Item> kinds;      ///< of each item
  Lists items;                  ///< that each chord hits
  Lists neighbours;             ///< of each chord, at most 8; those that share an opening may be left out
  Lists users;                  ///< the chords that hit each item, in ascending order
};

/// Whether each chord of a problem is played.
using Choice = std::vector<std::uint8_t>;

/// One chord for each number on the board.
[[nodiscard]] Problem problem_of(const BorderedCells& cells, Budget& budget);

[[nodiscard]] int saving_of(const Problem& problem, const Choice& choice, Budget& budget);

struct Solution {
  Choice choice{};
  int saving = 0;
};

/// Cuts smaller problems out of one, each in time proportional to its own size.
class Cutter {
 public:
  Cutter(const Problem& whole, Budget& budget)
      : whole_(whole),
        budget_(budget),
        chord_ids_(whole.size(), -1),
        item_ids_(whole.item_count() + whole.size(), -1) {}

  /// The problem of `chords` alone, numbered in that order.
  [[nodiscard]] Problem cut(std::span<const int> chords);

  /// The same, but the chords hit `items`, a list for each. Past the whole problem's items, there is
  /// a new opening for each of its chords.
  [[nodiscard]] Problem cut(std::span<const int> chords, const Lists& items);

 private:
  template <class ItemsOf>
  Problem cut_with(std::span<const int> chords, ItemsOf items_of);

  const Problem& whole_;
  Budget& budget_;
  std::vector<int> chord_ids_;  // -1 between calls
  std::vector<int> item_ids_;
};

}  // namespace floodfront::chords
