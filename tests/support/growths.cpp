#include "support/growths.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "expansion/distance/gauge.hpp"
#include "expansion/request.hpp"
#include "support/games.hpp"

namespace floodfront::test {
namespace {

template <class Value>
Value one_of(Random& random, std::initializer_list<Value> values) {
  return values.begin()[random.below(std::ssize(values))];
}

double fraction(Random& random) { return static_cast<double>(random.bits() >> 11) * 0x1p-53; }

Spacing random_spacing(Random& random) {
  const auto any = [&] { return 0.3 + 2 * fraction(random); };
  const Spacing odd{any(), any(), any()};
  return one_of<Spacing>(
      random, {{}, {}, {}, {0.1, 0.1, 0.1}, {3, 4, 5}, {0.094, 0.094, 0.4}, {7.001, 7, 1}, odd, odd});
}

// In patches, so that paths both run straight and bend.
template <class Cost>
void add_costs(GrowthCase& made, double least, double span, Random& random) {
  const Growth& growth = made.growth;
  const auto costs = std::make_shared<std::vector<Cost>>(growth.width * growth.height * growth.depth);
  const std::int64_t patch = one_of(random, {1, 1, 3, 11});
  const std::uint64_t seed = random.bits();
  const double walls = one_of(random, {0.0, 0.1});
  for (std::int64_t index = 0; index < std::ssize(*costs); ++index) {
    Random local(seed + index % growth.width / patch * 7919 + index / growth.width / patch);
    Cost& cost = (*costs)[index];
    cost = static_cast<Cost>(least * std::pow(span, fraction(local)));
    if constexpr (std::is_floating_point_v<Cost>)
      if (random.chance(walls))
        cost = one_of<Cost>(random,
                            {std::numeric_limits<Cost>::quiet_NaN(), std::numeric_limits<Cost>::infinity()});
  }
  made.growth.costs = std::span<const Cost>(*costs);
  made.cost_memory = costs;
}

void add_terrain(GrowthCase& made, Random& random) {
  Growth& growth = made.growth;
  growth.neighbours = growth.depth > 1 ? one_of(random, {6, 26, 26}) : one_of(random, {4, 8, 16, 16, 26});
  growth.corners = random.chance(0.3);
  if (random.chance(0.7)) {
    const auto terrain = static_cast<Terrain>(random.below(kTerrains));
    growth.ground = ground_of(terrain, growth.width, growth.height * growth.depth, random);
    if (random.chance(0.2)) growth.neighbours = 0;
  }
  if (growth.depth == 1 && random.chance(0.2))
    for (std::int64_t y = 0; y < growth.height; ++y)
      growth.row_spacings.push_back(
          {.x = 1.01 + std::cos(static_cast<double>(y) / 20), .y = 1 + fraction(random) / 50});
  const std::int64_t kind = random.below(10);
  if (kind == 0) add_costs<std::uint8_t>(made, 1, 4, random);
  if (kind == 1) add_costs<std::uint16_t>(made, 3, 1000, random);
  if (kind == 2) add_costs<std::int32_t>(made, 5, 3, random);
  if (kind == 3) add_costs<std::int64_t>(made, 1e12, 100, random);
  if (kind == 4) add_costs<float>(made, 0.01, 30, random);
  if (kind == 5) add_costs<double>(made, 0.7, 1e6, random);
}

void add_growers(Growth& growth, double least_cost, Random& random) {
  const std::int64_t rows = growth.height * growth.depth;
  BitGrid unused = growth.ground.value_or(BitGrid(growth.width, rows, true));
  expansion::with_values(growth.costs, [&](auto costs) {
    for (std::int64_t index = 0; index < std::ssize(costs); ++index)
      if (!std::isfinite(static_cast<double>(costs[index])))
        unused.set(index % growth.width, index / growth.width, false);
  });
  const auto any_reach = [&] {
    return least_cost * growth.spacing.x *
           one_of(random, {kNoReach, kNoReach, 0.0, 1.0, 5.0, 13.0, 60 * fraction(random)});
  };
  const double common_reach = any_reach();
  const bool own_reaches = growth.ties == Ties::kFirst && random.chance(0.3);
  const std::int64_t gap = one_of(random, {1, 1, 3, 1'000'000});
  Label label = 0;
  for (std::int64_t count = random.between(1, one_of(random, {3, 12, 300})); count > 0; --count) {
    label += random.between(1, gap);
    growth.growers.push_back({label, own_reaches ? any_reach() : common_reach});
    const auto x = static_cast<std::int32_t>(random.below(growth.width));
    auto y = static_cast<std::int32_t>(random.below(rows));
    for (int lines = one_of(random, {0, 1, 1, 1, 1, 4}); lines > 0 && y < rows; --lines) {
      Source source{.label = label, .x = x, .y = y++, .length = 0};
      const int wanted = one_of(random, {1, 1, 1, 1, 3, count < 4 ? 70 : 2});
      while (source.length < wanted && unused.contains(x + source.length, source.y) &&
             unused.get(x + source.length, source.y))
        unused.set(x + source.length++, source.y, false);
      if (source.length > 0) growth.sources.push_back(source);
      if (source.length > 1 && random.chance(0.1)) growth.sources.push_back({label, x + 1, source.y});
    }
  }
}

// Whether a path goes from the cell to a source of its owner.
bool leads_home(const std::vector<expansion::Voxel>& path, const NaiveGrowth& naive, const Growth& growth,
                std::int64_t start) {
  const auto index_of = [&](const expansion::Voxel& cell) {
    return (cell[2] * growth.height + cell[1]) * growth.width + cell[0];
  };
  const std::int64_t end = index_of(path.back());
  return index_of(path.front()) == start && naive.distances[end] == 0 &&
         naive.owners[end] == naive.owners[start];
}

}  // namespace

GrowthCase random_growth(Way way, std::int64_t width, std::int64_t height, std::int64_t depth,
                         Random& random) {
  GrowthCase made{{.width = width, .height = height, .depth = depth}, nullptr};
  Growth& growth = made.growth;
  growth.spacing = random_spacing(random);
  growth.wrap = one_of(random, {Wrap::kNone, Wrap::kNone, Wrap::kX, Wrap::kY, Wrap::kBoth});
  growth.ties = random.chance(0.25) ? Ties::kNeutral : Ties::kFirst;
  if (way == Way::kPaths) add_terrain(made, random);
  add_growers(growth, expansion::Survey(growth, std::nullopt, {}).whole().least_cost, random);
  return made;
}

std::string difference_from(const NaiveGrowth& naive, const Growth& growth, const Execution& execution) {
  const std::size_t cells = naive.owners.size();
  std::vector<Label> owners(cells, 77);
  std::vector<double> distances(cells, -1);
  BitGrid contested;
  expansion::GrowthState state(growth, std::nullopt, execution, true);
  const Outcome counted = state.record({.contested = &contested}, execution);
  const Outcome again = state.record({.distances = distances}, execution);
  const Outcome recorded = grow(growth, {.owners = owners}, execution);

  const bool straight = expansion::Survey(growth, std::nullopt, {}).is_straight();
  for (std::size_t index = 0; index < cells; ++index) {
    const double real = naive.real_distances[index];
    const bool is_near =
        owners[index] == 0 || std::abs(distances[index] - real) <= real * (straight ? 1e-11 : 1e-4);
    if (owners[index] != naive.owners[index] || distances[index] != naive.distances[index] || !is_near)
      return formatted("cell {}: label {} at {}, and not {} at {} (really {})", index, owners[index],
                       distances[index], naive.owners[index], naive.distances[index], real);
  }
  if (contested != naive.contested) return "other contested cells";
  for (const Outcome& outcome : {counted, again, recorded})
    if (outcome.cells != naive.outcome.cells || outcome.unreached != naive.outcome.unreached ||
        outcome.contested != naive.outcome.contested)
      return "other counts";
  for (std::int64_t index = 0; index < std::ssize(owners); index += 1 + std::ssize(owners) / 3) {
    const std::int64_t row = index / growth.width;
    if (owners[index] != 0 &&
        !leads_home(state.trace({index % growth.width, row % growth.height, row / growth.height}), naive,
                    growth, index))
      return formatted("cell {}: its path does not lead to its owner", index);
  }
  return {};
}

}  // namespace floodfront::test
