// A plain solver of expand whose habits can go wrong.
#pragma once

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

enum class SearchOrder : std::uint8_t {
  kBreadthFirst,
  kRecursive,        // depth first, marking a cell as it is entered
  kStack,            // depth first, marking a cell as it is pushed
  kStraight,         // up to the first cell that is not free
  kStraightOverOwn,  // the same, but the player's own cells do not block
  kStraightOverAll,  // the same, but nothing blocks
  kManhattan,
  kManhattanFromCastles,
};
enum class Cap : std::uint8_t { kNone, kLongerSide, kBothSides };
enum class Castles : std::uint8_t { kAll, kFirst, kLast };
enum class End : std::uint8_t {
  kAllStuck,
  kAnyStuckInRound,
  kAnyStuckAtOnce,
  kAnyStuckAtItsTurn,
  kLastStuck
};

// The defaults are right.
struct ExpandHabits {
  SearchOrder search = SearchOrder::kBreadthFirst;
  bool cell_by_cell = false;  // a search of its own from each cell of the front
  Cap cap = Cap::kNone;
  bool players_as_found = false;
  Castles castles = Castles::kAll;
  bool counts_idle_castles = true;
  End end = End::kAllStuck;
  bool stuck_if_queue_empty = false;  // and not only if no cell was taken
  // These change nothing in a right program, and much in some wrong ones.
  std::array<GridCell, 4> steps = kFourSteps;
  bool front_in_reading_order = false;
  bool front_in_order_taken = false;  // and not in the order in which cells leave the queue or stack
};

[[nodiscard]] Playout play_with(const ExpandHabits& habits, const Test& test);

}  // namespace floodfront::practice
