// The order of play, cell by cell: who moves when, and how far without waiting for the others.
#include <algorithm>
#include <utility>

#include "expansion/cells/stepper.hpp"
#include "expansion/engines.hpp"

namespace floodfront::expansion {
namespace {

// Plays up to the last arrival.
void admit_arrivals(const Request& request, Front& front, CellStepper& stepper) {
  std::vector<std::pair<std::int64_t, Cell>> arrivals;
  for (const auto& [step, player, x, y] : request.crossings.inward)
    if (step <= request.roster.limit(player))
      arrivals.emplace_back(step, held_by(player, stepper.field().cell_at(x, y)));
  std::ranges::sort(arrivals);
  std::vector<Cell> entering;
  for (auto next = arrivals.begin(); next != arrivals.end(); entering.clear()) {
    stepper.advance(front, next->first - 1 - front.steps);
    front.steps = next->first - 1;
    for (; next != arrivals.end() && next->first == front.steps + 1; ++next) entering.push_back(next->second);
    stepper.admit(front, entering);
  }
}

// With speed 1 for all, a round is one step of a single front that keeps its cells in turn order.
void play_in_lockstep(const Request& request, Front front, CellStepper& stepper) {
  const Roster& roster = request.roster;
  std::vector<std::int64_t> limits;
  for (PlayerIndex player = 0; player < roster.contest(); ++player)
    if (limits.empty() || roster.limit(player) != limits.back()) limits.push_back(roster.limit(player));
  std::ranges::sort(limits);
  admit_arrivals(request, front, stepper);
  for (const std::int64_t limit : limits) {
    if (limit <= front.steps) continue;
    stepper.advance(front, limit - front.steps);
    if (front.cells.empty()) return;
    std::erase_if(front.cells, [&](Cell cell) { return roster.limit(holder_of(cell)) == limit; });
  }
}

// The coming rounds, at least 1, in which no two players can reach the same cell. Each may play them all in
// one go. Only fronts of a few cells are worth measuring: for them, turns cost more than cells.
std::int64_t rounds_apart(const Field& field, Neighbours neighbours, const std::vector<Front>& fronts) {
  constexpr std::size_t kFewCells = 8;
  if (fronts.size() == 1) return kNoLimit;
  std::array<std::pair<Point, const Front*>, kFewCells> known;
  std::size_t count = 0;
  std::int64_t rounds = kNoLimit;
  for (const Front& front : fronts) {
    if (count + front.cells.size() > kFewCells || front.speed > 2 * kMaxSide) return 1;
    const std::size_t rival_cells = count;
    for (const Cell cell : front.cells) {
      const Point point = field.point_of(cell);
      for (const auto& [other, rival] : std::span(known).first(rival_cells))
        rounds =
            std::min(rounds, (field.distance(point, other, neighbours) - 1) / (front.speed + rival->speed));
      if (rounds <= 1) return 1;
      known[count++] = {point, &front};
    }
  }
  return rounds;
}

// Players who are stuck or have reached their limit leave the list, and cost nothing from then on.
void play_in_turns(const Request& request, RawVector<Cell> cells, CellStepper& stepper) {
  std::vector<Front> fronts;
  for (const Cell cell : std::exchange(cells, {})) {
    if (fronts.empty() || holder_of(cell) != holder_of(fronts.back().cells[0]))
      fronts.push_back({.speed = request.roster.speed(holder_of(cell))});
    fronts.back().cells.push_back(cell);
  }
  const auto steps_left = [&](const Front& front) {
    return front.cells.empty() ? 0 : request.roster.limit(holder_of(front.cells[0])) - front.steps;
  };
  while (!fronts.empty()) {
    const std::int64_t rounds = rounds_apart(stepper.field(), request.game.rules.neighbours, fronts);
    for (Front& front : fronts)
      stepper.advance(front, std::min(steps_in(rounds, front.speed), steps_left(front)));
    std::erase_if(fronts, [&](const Front& front) { return steps_left(front) == 0; });
  }
}

}  // namespace

Outcome play_by_cells(const Request& request) {
  CellStepper stepper(request);
  RawVector<Cell> cells = stepper.place_sources();
  if (std::ranges::all_of(cells, [&](Cell cell) { return request.roster.speed(holder_of(cell)) == 1; })) {
    play_in_lockstep(request, {.cells = std::move(cells)}, stepper);
  } else {
    play_in_turns(request, std::move(cells), stepper);
  }
  return std::move(stepper).outcome();
}

}  // namespace floodfront::expansion
