// The order of play: who moves when, and how far without waiting for the others.
#include <algorithm>
#include <utility>

#include "base/threads.hpp"
#include "expansion/sources.hpp"
#include "expansion/turns/mover.hpp"
#include "expansion/validate.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront {
namespace expansion {
namespace {

// With speed 1 for all, a round is one step of a single front that keeps its cells in turn order.
void play_in_lockstep(const Game& game, RawVector<Cell> cells, Mover& mover) {
  std::vector<std::int64_t> limits;
  for (const Player& player : game.players)
    if (limits.empty() || player.limit != limits.back()) limits.push_back(player.limit);
  std::ranges::sort(limits);

  Front front{.cells = std::move(cells)};
  for (const std::int64_t limit : limits) {
    if (limit <= front.steps) continue;
    mover.advance(front, limit - front.steps);
    if (front.empty() || limit == limits.back()) return;
    const auto has_stopped = [&](PlayerIndex player) { return game.players[player].limit == limit; };
    std::erase_if(front.cells, [&](Cell cell) { return has_stopped(player_of(cell)); });
    std::erase_if(front.patches, [&](const Patch& patch) { return has_stopped(patch.player); });
  }
}

std::vector<Front> front_for_each_player(const Game& game, const RawVector<Cell>& cells) {
  std::vector<Front> fronts;
  for (auto first = cells.begin(); first != cells.end();) {
    const PlayerIndex player = player_of(*first);
    const auto end = std::find_if(first, cells.end(), [&](Cell cell) { return player_of(cell) != player; });
    fronts.push_back({.cells = {first, end}, .sole_player = player, .speed = game.players[player].speed});
    first = end;
  }
  return fronts;
}

// The coming rounds, at least 1, in which no two players can reach the same cell. Each may play them
// all in one go. Only fronts of a few cells are worth measuring: for them, turns cost more than cells.
std::int64_t rounds_apart(const Field& field, const std::vector<Front>& fronts) {
  constexpr std::size_t kFewCells = 8;
  if (fronts.size() == 1) return kNoLimit;
  std::array<std::pair<Point, const Front*>, kFewCells> known;
  std::size_t count = 0;
  std::int64_t rounds = kNoLimit;
  for (const Front& front : fronts) {
    if (front.wide() || count + front.cells.size() > kFewCells || front.speed > 2 * kMaxSide) return 1;
    const std::size_t rival_cells = count;
    for (const Cell cell : front.cells) {
      const Point point = field.point_of(cell);
      for (const auto& [other, rival] : std::span(known).first(rival_cells))
        rounds = std::min(rounds, (field.distance(point, other) - 1) / (front.speed + rival->speed));
      if (rounds <= 1) return 1;
      known[count++] = {point, &front};
    }
  }
  return rounds;
}

// Players who are stuck or have reached their limit leave the list, and cost nothing from then on.
void play_in_turns(const Game& game, const Field& field, std::vector<Front> fronts, Mover& mover) {
  const auto steps_left = [&](const Front& front) {
    return game.players[front.sole_player].limit - front.steps;
  };
  while (!fronts.empty()) {
    const std::int64_t rounds = rounds_apart(field, fronts);
    for (Front& front : fronts) {
      const std::int64_t left = steps_left(front);
      std::int64_t steps = 0;
      mover.advance(front,
                    __builtin_mul_overflow(rounds, front.speed, &steps) ? left : std::min(steps, left));
    }
    std::erase_if(fronts, [&](const Front& front) { return front.empty() || steps_left(front) == 0; });
  }
}

void play(const Game& game, Field& field, Ledger& ledger, const Execution& execution, int threads) {
  RawVector<Cell> cells = place_sources(game, field, ledger);
  if (cells.empty()) return;
  Mover mover(field, ledger, execution, threads);
  const bool several = player_of(cells.front()) != player_of(cells.back());
  const auto has_speed_one = [&](Cell cell) { return game.players[player_of(cell)].speed == 1; };
  if (several && std::ranges::all_of(cells, has_speed_one)) {
    play_in_lockstep(game, std::move(cells), mover);
  } else {
    play_in_turns(game, field, front_for_each_player(game, std::exchange(cells, {})), mover);
  }
}

}  // namespace

Outcome expand(const Game& game, const Records& records, const Execution& execution, KernelProbe& probe) {
  validate(game, records);
  const int threads = thread_count(execution);
  Field field(game.ground, game.rules, threads);
  Ledger ledger(game, field, records, threads, probe);
  play(game, field, ledger, execution, threads);
  return std::move(ledger).outcome();
}

}  // namespace expansion

Outcome expand(const Game& game, const Records& records, const Execution& execution) {
  expansion::KernelProbe probe;
  return expansion::expand(game, records, execution, probe);
}

}  // namespace floodfront
