// The known mistakes in expand: a plain solver whose habits can go wrong, and a table of those that do.
#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {
namespace {

enum class SearchOrder : std::uint8_t {
  kBreadthFirst,
  kRecursive,        // depth first, marking a cell as it is entered
  kStack,            // depth first, marking a cell as it is pushed
  kStraight,         // up to the first cell that is not free
  kStraightOverOwn,  // the same, but the player's own cells do not block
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

class ExpandSolver {
 public:
  ExpandSolver(const Test& test, const ExpandHabits& habits) : grid_(test.grids.front()), habits_(habits) {
    const std::int64_t height = height_of(grid_);
    const std::int64_t width = width_of(grid_);
    const std::int64_t cap = habits.cap == Cap::kLongerSide  ? std::max(height, width)
                             : habits.cap == Cap::kBothSides ? height + width
                                                             : height * width;
    for (const std::int64_t speed : test.speeds) {
      const auto symbol = static_cast<char>('1' + players_.size());
      std::vector<GridCell> front = cells_with(grid_, {&symbol, 1});
      const std::int64_t castles = std::ssize(front);
      if (habits.castles != Castles::kAll)
        front = {habits.castles == Castles::kFirst ? front.front() : front.back()};
      players_.push_back(
          {symbol, std::min(speed, cap), habits.counts_idle_castles ? castles : 1, front, front});
    }
    if (habits.players_as_found) std::ranges::sort(players_, {}, &Side::castles);
  }

  Numbers counts() {
    while (play_round()) ++round_;
    Numbers counts(players_.size());
    for (const Side& player : players_) counts[player.symbol - '1'] = player.cells;
    return counts;
  }

 private:
  struct Side {
    char symbol;
    std::int64_t speed;
    std::int64_t cells;
    std::vector<GridCell> castles;
    std::vector<GridCell> front;
  };

  // False if it was the last.
  bool play_round() {
    std::size_t moved = 0;
    bool stuck = false;
    for (Side& player : players_) {
      if (player.front.empty() && habits_.end == End::kAnyStuckAtItsTurn) return false;
      const std::int64_t before = player.cells;
      play_turn(player);
      stuck = habits_.stuck_if_queue_empty ? player.front.empty() : player.cells == before;
      if (stuck && habits_.end == End::kAnyStuckAtOnce) return false;
      moved += stuck ? 0 : 1;
    }
    if (habits_.search == SearchOrder::kManhattanFromCastles)
      return round_ < height_of(grid_) + width_of(grid_);
    if (habits_.end == End::kLastStuck) return !stuck;
    return habits_.end == End::kAnyStuckInRound ? moved == players_.size() : moved > 0;
  }

  void play_turn(Side& player) {
    std::vector<GridCell> front = std::exchange(player.front, {});
    if (habits_.front_in_reading_order) std::ranges::sort(front);
    switch (habits_.search) {
      case SearchOrder::kManhattan:
        return jump(player, front, player.speed);
      case SearchOrder::kManhattanFromCastles:
        return jump(player, player.castles, round_ * player.speed);
      case SearchOrder::kStraight:
      case SearchOrder::kStraightOverOwn:
        return slide(player, front);
      default:
        break;
    }
    if (!habits_.cell_by_cell) return search(player, front);
    for (const GridCell cell : front) search(player, {cell});
  }

  bool take(Side& player, GridCell cell) {
    if (at(grid_, cell) != '.') return false;
    put(grid_, cell, player.symbol);
    ++player.cells;
    return true;
  }

  void search(Side& player, const std::vector<GridCell>& starts) {
    struct Pending {
      GridCell cell;
      std::int64_t depth = 0;
      std::size_t next_step = 0;
    };
    std::deque<Pending> pending;
    for (const GridCell cell : starts) pending.push_back({cell});
    const bool queue = habits_.search == SearchOrder::kBreadthFirst;
    while (!pending.empty()) {
      Pending visit = queue ? pending.front() : pending.back();
      queue ? pending.pop_front() : pending.pop_back();
      if (visit.depth == player.speed && !habits_.front_in_order_taken) player.front.push_back(visit.cell);
      while (visit.depth < player.speed && visit.next_step < habits_.steps.size()) {
        const GridCell cell = visit.cell + habits_.steps[visit.next_step++];
        if (!take(player, cell)) continue;
        if (visit.depth + 1 == player.speed && habits_.front_in_order_taken) player.front.push_back(cell);
        // A recursive search comes back to this cell only when it is done with the new one.
        if (habits_.search == SearchOrder::kRecursive) pending.push_back(visit);
        pending.push_back({cell, visit.depth + 1});
        if (habits_.search == SearchOrder::kRecursive) break;
      }
    }
  }

  void slide(Side& player, const std::vector<GridCell>& starts) {
    for (const GridCell start : starts) {
      for (const GridCell step : habits_.steps) {
        GridCell cell = start + step;
        for (std::int64_t left = player.speed; left > 0; --left, cell = cell + step) {
          if (take(player, cell)) {
            player.front.push_back(cell);
          } else if (habits_.search == SearchOrder::kStraight || at(grid_, cell) != player.symbol) {
            break;
          }
        }
      }
    }
  }

  void jump(Side& player, const std::vector<GridCell>& starts, std::int64_t reach) {
    for (const GridCell cell : cells_with(grid_, ".")) {
      const auto is_near = [&](GridCell from) {
        return std::abs(cell.y - from.y) + std::abs(cell.x - from.x) <= reach;
      };
      if (std::ranges::any_of(starts, is_near) && take(player, cell)) player.front.push_back(cell);
    }
  }

  Rows grid_;
  ExpandHabits habits_;
  std::vector<Side> players_;
  std::int64_t round_ = 1;
};

std::vector<Model> with(const std::vector<ExpandHabits>& variants) {
  std::vector<Model> models;
  models.reserve(variants.size());
  for (const ExpandHabits& habits : variants)
    models.emplace_back([habits](const Test& test) { return ExpandSolver(test, habits).counts(); });
  return models;
}

// For mistakes whose effect depends on the order in which a program looks at directions and cells.
std::vector<Model> in_any_order(const std::vector<ExpandHabits>& variants) {
  std::vector<ExpandHabits> all;
  for (ExpandHabits habits : variants) {
    std::ranges::sort(habits.steps);
    do {
      all.push_back(habits);
      all.emplace_back(habits).front_in_reading_order = true;
    } while (std::ranges::next_permutation(habits.steps).found);
  }
  return with(all);
}

Test game(Numbers speeds, Rows rows) { return {.grids = {std::move(rows)}, .speeds = std::move(speeds)}; }

}  // namespace

const std::vector<Mistake>& expand_mistakes() {
  static const std::vector<Mistake> table{
      {"castle-by-castle", "searches from one castle at a time, so that new cells block the next castle",
       "Put all of a player's front in one queue, and advance it one whole step at a time.",
       game({2, 3}, {"...", "112"}), in_any_order({{.cell_by_cell = true}})},

      {"depth-first", "searches depth first, so a cell is first reached by a long route",
       "Search breadth first, with a queue, so that every cell is reached in the fewest steps.",
       game({2, 1}, {"2.1", "..1"}),
       in_any_order({{.search = SearchOrder::kRecursive, .cell_by_cell = true},
                     {.search = SearchOrder::kStack, .cell_by_cell = true},
                     {.search = SearchOrder::kStack, .cell_by_cell = true, .front_in_order_taken = true},
                     {.search = SearchOrder::kStack},
                     {.search = SearchOrder::kStack, .front_in_order_taken = true}})},

      {"speed-capped-at-side", "caps the speed at max(N, M)",
       "A route can be far longer than a side: keep the speed, and end the turn when the front is empty.",
       game({9, 6}, {"...", "12."}), with({{.cap = Cap::kLongerSide}})},

      {"speed-capped-at-sum", "caps the speed at N + M",
       "Walls make routes longer than N + M: keep the speed, and end the turn when the front is empty.",
       game({20, 1}, {"1....", "####.", ".....", ".####", "....2"}), with({{.cap = Cap::kBothSides}})},

      {"players-in-grid-order", "lets the players move in the order in which they stand on the grid",
       "Keep a queue for each player, and go through the players from 1 to P in every round.",
       game({1, 2}, {"2.1"}), with({{.players_as_found = true}})},

      {"straight-lines", "moves in straight lines only",
       "A player may turn at every step: repeat a step to all 4 neighbours, as often as the speed allows.",
       game({2, 2}, {"21", ".."}),
       in_any_order({{.search = SearchOrder::kStraight}, {.search = SearchOrder::kStraightOverOwn}})},

      {"manhattan-distance", "uses the Manhattan distance, and so jumps over walls and rivals",
       "Walk from cell to cell through free cells only, with a breadth-first search.", game({2, 3}, {"12."}),
       with({{.search = SearchOrder::kManhattan}, {.search = SearchOrder::kManhattanFromCastles}})},

      {"one-castle-each", "keeps one castle for each player",
       "A player may start with many castles: put every one of them in the queue, and count it.",
       game({1, 3}, {".212"}),
       with({{.castles = Castles::kLast},
             {.castles = Castles::kFirst},
             {.castles = Castles::kLast, .counts_idle_castles = false},
             {.castles = Castles::kFirst, .counts_idle_castles = false}})},

      {"stops-when-one-is-stuck", "stops as soon as any player is stuck",
       "Go on until a whole round passes in which nobody takes a cell.", game({2, 1}, {"12.."}),
       with({{.end = End::kAnyStuckInRound},
             {.end = End::kAnyStuckAtOnce},
             {.end = End::kAnyStuckAtItsTurn},
             {.end = End::kAnyStuckInRound, .stuck_if_queue_empty = true},
             {.end = End::kAnyStuckAtOnce, .stuck_if_queue_empty = true}})},

      {"last-player-flag", "goes on only while the last player moves",
       "Clear the \"moved\" flag once a round, not once a turn, and let any player set it.",
       game({1, 2}, {"..12"}),
       with({{.end = End::kLastStuck}, {.end = End::kLastStuck, .stuck_if_queue_empty = true}})},
  };
  return table;
}

}  // namespace floodfront::practice
