#include "support/naive_grow.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "expansion/distance/paths/stencil.hpp"
#include "expansion/request.hpp"

namespace floodfront::test {
namespace {

using expansion::ByAxis;
using expansion::Offset;
using Cell = ByAxis<std::int64_t>;

// The least measure of a cell, and the least and the greatest label that have it.
template <class Measure>
struct Nearest {
  Measure measure = std::numeric_limits<Measure>::max();
  Label least = 0;
  Label greatest = 0;

  void offer(const Nearest& other) {
    if (other.measure < measure) *this = other;
    if (other.measure != measure) return;
    least = std::min(least, other.least);
    greatest = std::max(greatest, other.greatest);
  }
};

class Space {
 public:
  explicit Space(const Growth& growth_in)
      : growth(growth_in), size{growth.width, growth.height, growth.depth} {}

  const Growth& growth;
  Cell size;

  [[nodiscard]] std::int64_t cells() const { return size[0] * size[1] * size[2]; }
  [[nodiscard]] Cell cell(std::int64_t index) const {
    return {index % size[0], index / size[0] % size[1], index / size[0] / size[1]};
  }
  [[nodiscard]] bool wraps(int axis) const {
    return axis < 2 && (growth.wrap == Wrap::kBoth || growth.wrap == (axis == 0 ? Wrap::kX : Wrap::kY));
  }

  // -1 outside the map.
  [[nodiscard]] std::int64_t moved(std::int64_t index, const Offset& step) const {
    Cell to = cell(index);
    for (int axis = 0; axis < 3; ++axis) {
      to[axis] += step[axis];
      if (wraps(axis)) to[axis] = (to[axis] + 2 * size[axis]) % size[axis];
      if (to[axis] < 0 || to[axis] >= size[axis]) return -1;
    }
    return (to[2] * size[1] + to[1]) * size[0] + to[0];
  }

  // Infinite for a wall.
  [[nodiscard]] double cost(std::int64_t index) const {
    if (index < 0 || (growth.ground && !growth.ground->get(index % size[0], index / size[0])))
      return kNoReach;
    double value = 1;
    expansion::with_values(growth.costs, [&](auto costs) { value = static_cast<double>(costs[index]); });
    return std::isnan(value) ? kNoReach : value;
  }

  template <class Use>
  void each_source_cell(const Use& use) const {
    for (const Source& source : growth.sources)
      for (int x = source.x; x < source.x + source.length; ++x) use(source.y * size[0] + x, source.label);
  }
};

template <class Measure>
std::vector<Nearest<Measure>> by_straight_lines(const Space& space, const ByAxis<Measure>& weights) {
  std::vector<Nearest<Measure>> nearest(space.cells());
  space.each_source_cell([&](std::int64_t source, Label label) {
    ByAxis<std::vector<Measure>> squares;
    for (int axis = 0; axis < 3; ++axis)
      for (std::int64_t place = 0; place < space.size[axis]; ++place) {
        std::int64_t gap = std::abs(place - space.cell(source)[axis]);
        if (space.wraps(axis)) gap = std::min(gap, space.size[axis] - gap);
        squares[axis].push_back(weights[axis] * static_cast<Measure>(gap * gap));
      }
    auto cell = nearest.begin();
    for (const Measure z : squares[2])
      for (const Measure y : squares[1])
        for (const Measure x : squares[0]) (cell++)->offer({x + y + z, label, label});
  });
  return nearest;
}

std::vector<Offset> steps_of(const Growth& growth) {
  const int count = growth.neighbours != 0 ? growth.neighbours : growth.depth > 1 ? 26 : 16;
  std::vector<Offset> steps;
  for (const int z : {-1, 0, 1})
    for (const int y : {-1, 0, 1})
      for (const int x : {-1, 0, 1}) {
        const int axes = std::abs(x) + std::abs(y) + std::abs(z);
        if (axes == 1 || (axes > 1 && count > 6)) steps.push_back({x, y, z});
        if (count == 16 && axes == 2 && z == 0) steps.insert(steps.end(), {{2 * x, y, 0}, {x, 2 * y, 0}});
      }
  return steps;
}

bool is_knights(const Offset& step) { return std::abs(step[0] * step[1]) == 2; }

// The sum of the costs that a move takes the mean of; infinite if it is not allowed.
double summed_costs(const Space& space, std::int64_t from, const Offset& step) {
  const auto cost = [&](int x, int y, int z) { return space.cost(space.moved(from, {x, y, z})); };
  const auto [x, y, z] = step;
  const double ends = cost(0, 0, 0) + cost(x, y, z);
  if (is_knights(step))
    return ends +
           (std::abs(x) == 2 ? cost(x / 2, 0, 0) + cost(x / 2, y, 0) : cost(0, y / 2, 0) + cost(x, y / 2, 0));
  const double box =
      cost(x, 0, 0) + cost(0, y, 0) + cost(0, 0, z) + cost(x, y, 0) + cost(x, 0, z) + cost(0, y, z);
  return !space.growth.corners && box == kNoReach ? kNoReach : ends;
}

double length_of(const Space& space, std::int64_t from, const Offset& step) {
  Spacing spacing = space.growth.spacing;
  if (const std::vector<Spacing>& rows = space.growth.row_spacings; !rows.empty()) {
    const Spacing& start = rows[space.cell(from)[1]];
    const Spacing& end = rows[space.cell(space.moved(from, step))[1]];
    spacing = {(start.x + end.x) / 2, (start.y + end.y) / 2};
  }
  return std::hypot(step[0] * spacing.x, step[1] * spacing.y, step[2] * spacing.z);
}

template <class Measure, class Price>
std::vector<Nearest<Measure>> by_paths(const Space& space, const Price& price) {
  std::vector<Nearest<Measure>> nearest(space.cells());
  using Entry = std::pair<Measure, std::int64_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  space.each_source_cell([&](std::int64_t index, Label label) {
    nearest[index] = {0, label, label};
    queue.emplace(0, index);
  });
  const std::vector<Offset> steps = steps_of(space.growth);
  while (!queue.empty()) {
    const auto [measure, from] = queue.top();
    queue.pop();
    if (measure != nearest[from].measure) continue;
    for (const Offset& step : steps) {
      const std::int64_t to = space.moved(from, step);
      if (to < 0 || to == from || nearest[to].measure < measure) continue;
      const double sum = summed_costs(space, from, step);
      if (sum == kNoReach) continue;
      const Measure total = measure + price(from, step, sum);
      if (total < nearest[to].measure) queue.emplace(total, to);
      nearest[to].offer({total, nearest[from].least, nearest[from].greatest});
    }
  }
  return nearest;
}

}  // namespace

NaiveGrowth naive_grow(const Growth& growth) {
  const Space space(growth);
  const expansion::Survey survey(growth, std::nullopt, {});
  std::vector<Nearest<std::int64_t>> nearest;
  std::vector<Nearest<double>> real;
  expansion::Yardstick yardstick;
  if (!growth.ground && growth.costs.index() == 0 && growth.neighbours == 0 && growth.row_spacings.empty()) {
    const expansion::Metric metric = expansion::metric_of(survey);
    const auto [x, y, z] = growth.spacing;
    yardstick = metric.yardstick;
    nearest = by_straight_lines(space, metric.weights);
    real = by_straight_lines<double>(space, {x * x, y * y, z * z});
  } else {
    const expansion::Stencil stencil(survey);
    yardstick = stencil.yardstick();
    nearest = by_paths<std::int64_t>(space, [&](std::int64_t from, const Offset& step, double sum) {
      const expansion::PathMove move{.step = step, .crossed = std::vector<Offset>(is_knights(step) ? 2 : 0)};
      return static_cast<std::int64_t>(sum * stencil.cost_scale() *
                                       stencil.factor(move, space.cell(from)[1]));
    });
    real = by_paths<double>(space, [&](std::int64_t from, const Offset& step, double sum) {
      return length_of(space, from, step) * sum / (is_knights(step) ? 4 : 2);
    });
  }

  NaiveGrowth grown{std::vector<Label>(space.cells()), std::vector<double>(space.cells(), kNoReach),
                    std::vector<double>(space.cells(), kNoReach),
                    BitGrid(growth.width, growth.height * growth.depth),
                    Outcome{.cells = std::vector<std::int64_t>(growth.growers.size())}};
  for (std::int64_t index = 0; index < space.cells(); ++index) {
    const auto [measure, least, greatest] = nearest[index];
    const auto grower = std::ranges::lower_bound(growth.growers, least, {}, &Grower::label);
    if (least != 0)
      grown.real_distances[index] = yardstick.squared ? std::sqrt(real[index].measure) : real[index].measure;
    if (least == 0 || measure > yardstick.within(grower->reach, kNoLimit)) {
      grown.outcome.unreached += space.cost(index) < kNoReach ? 1 : 0;
    } else if (growth.ties == Ties::kNeutral && least != greatest) {
      grown.contested.set(index % growth.width, index / growth.width);
      ++grown.outcome.contested;
    } else {
      grown.owners[index] = least;
      grown.distances[index] = yardstick.distance(measure);
      ++grown.outcome.cells[grower - growth.growers.begin()];
    }
  }
  return grown;
}

}  // namespace floodfront::test
