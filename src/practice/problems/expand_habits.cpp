#include "practice/problems/expand_habits.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>

namespace floodfront::practice {
namespace {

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

  Playout play() && {
    while (play_round()) ++round_;
    Numbers counts(players_.size());
    for (const Side& player : players_) counts[player.symbol - '1'] = player.cells;
    return {std::move(counts), std::move(grid_)};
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
      case SearchOrder::kStraightOverAll:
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

  bool passes_over(const Side& player, char symbol) const {
    if (habits_.search == SearchOrder::kStraightOverAll) return symbol != '\0';
    return habits_.search == SearchOrder::kStraightOverOwn && symbol == player.symbol;
  }

  void slide(Side& player, const std::vector<GridCell>& starts) {
    for (const GridCell start : starts) {
      for (const GridCell step : habits_.steps) {
        GridCell cell = start + step;
        for (std::int64_t left = player.speed; left > 0; --left, cell = cell + step) {
          if (take(player, cell)) {
            player.front.push_back(cell);
          } else if (!passes_over(player, at(grid_, cell))) {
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

}  // namespace

Playout play_with(const ExpandHabits& habits, const Test& test) { return ExpandSolver(test, habits).play(); }

}  // namespace floodfront::practice
