#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "expansion/distance/costs.hpp"
#include "expansion/distance/straight/boxes.hpp"
#include "support/growths.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using expansion::ByAxis;
using expansion::KeyWidth;

/// Compares `count` random growths of up to `most` cells a side, and returns the widths of key that they
/// took.
std::set<KeyWidth> compare_random(Way way, int count, const ByAxis<std::int64_t>& least,
                                  const ByAxis<std::int64_t>& most) {
  std::set<KeyWidth> widths;
  for (int seed = 0; seed < count; ++seed) {
    Random random(seed * 1000 + most[0] + most[1]);
    ByAxis<std::int64_t> size{};
    for (int axis = 0; axis < 3; ++axis) size[axis] = random.between(least[axis], most[axis]);
    const GrowthCase made = random_growth(way, size[0], size[1], size[2], random);
    const NaiveGrowth naive = naive_grow(made.growth);
    on_every_runtime([&](const Execution& execution) {
      EXPECT_EQ(difference_from(naive, made.growth, execution), "")
          << "seed " << seed << ", " << instruction_set() << ", " << execution.threads << " threads";
    });
    if (::testing::Test::HasFailure()) break;
    const expansion::Survey survey(made.growth, std::nullopt, {});
    if (survey.is_straight())
      widths.insert(expansion::Boxes(survey, expansion::metric_of(survey), 1).key_width);
  }
  return widths;
}

TEST(GrowStraight, TinyMapsAndVolumesEqualTheTwin) {
  compare_random(Way::kStraight, 300, {1, 1, 1}, {6, 6, 3});
}

TEST(GrowStraight, MapsEqualTheTwinWithKeysOfEveryWidth) {
  EXPECT_EQ(compare_random(Way::kStraight, 40, {1, 1, 1}, {150, 300, 1}).size(), 3U);
}

TEST(GrowStraight, VolumesEqualTheTwinWithKeysOfEveryWidth) {
  EXPECT_EQ(compare_random(Way::kStraight, 25, {1, 1, 2}, {24, 70, 70}).size(), 3U);
}

TEST(GrowStraight, LongRowsEqualTheTwin) { compare_random(Way::kStraight, 10, {4200, 1, 1}, {5000, 3, 1}); }

TEST(GrowPaths, TinyMapsEqualTheTwin) { compare_random(Way::kPaths, 200, {1, 1, 1}, {5, 5, 1}); }
TEST(GrowPaths, TinyVolumesEqualTheTwin) { compare_random(Way::kPaths, 20, {1, 1, 2}, {4, 4, 3}); }
TEST(GrowPaths, MapsEqualTheTwin) { compare_random(Way::kPaths, 40, {1, 1, 1}, {100, 220, 1}); }
TEST(GrowPaths, LongRowsEqualTheTwin) { compare_random(Way::kPaths, 3, {1030, 1, 1}, {1100, 3, 1}); }
TEST(GrowPaths, VolumesEqualTheTwin) { compare_random(Way::kPaths, 10, {1, 30, 2}, {22, 70, 22}); }

Growth point_in(std::int64_t width, std::int64_t height, double reach = kNoReach) {
  return {.width = width, .height = height, .growers = {{1, reach}}, .sources = {{1, 0, 0}}};
}

std::vector<double> distances_of(const Growth& growth) {
  std::vector<double> distances(growth.width * growth.height * growth.depth);
  static_cast<void>(grow(growth, {.distances = distances}));
  return distances;
}

TEST(Grow, ExactlyAsFarAsTheReachIsWithin) {
  for (const int neighbours : {0, 4, 16}) {
    Growth growth = point_in(9, 1, 0.3);
    growth.spacing = {0.1, 0.1, 0.1};
    growth.neighbours = neighbours;
    EXPECT_EQ(grow(growth).cells[0], 4);
    growth.growers[0].reach = 0.2999999;
    EXPECT_EQ(grow(growth).cells[0], 3);
  }
  Growth knight = point_in(3, 3, std::sqrt(5));
  knight.neighbours = 16;
  EXPECT_EQ(grow(knight).cells[0], 8);
}

TEST(Grow, ALabelWithALongerReachDoesNotTakeWhatANearerOneLeaves) {
  const Growth growth{
      .width = 7, .height = 1, .growers = {{1, 1}, {2, 9}}, .sources = {{1, 0, 0}, {2, 6, 0}}};
  std::vector<std::uint8_t> owners(7);
  EXPECT_EQ(grow(growth, {.owners = owners}).unreached, 2);
  EXPECT_EQ(owners, (std::vector<std::uint8_t>{1, 1, 0, 0, 2, 2, 2}));
}

TEST(Grow, MovesTakeTheMeanOfTheirCells) {
  const std::vector<double> costs{2, 4, 90, 90, 6, 8};
  Growth growth = point_in(3, 2);
  growth.costs = std::span(costs);
  const std::vector<double> distances = distances_of(growth);
  EXPECT_EQ(distances[1], 3);
  EXPECT_NEAR(distances[4], 4 * std::sqrt(2), 1e-3);
  EXPECT_NEAR(distances[5], 5 * std::sqrt(5), 1e-3);
}

TEST(Grow, NothingSlipsPastACornerUnlessAsked) {
  Growth growth = point_in(2, 2);
  growth.ground = BitGrid::from_bytes(2, 2, std::vector<std::uint8_t>{1, 0, 0, 1});
  EXPECT_EQ(grow(growth).cells[0], 1);
  growth.corners = true;
  EXPECT_EQ(grow(growth).cells[0], 2);
}

TEST(Grow, EmptyMapsAndMapsWithoutSourcesGiveNothing) {
  for (const int neighbours : {0, 8}) {
    EXPECT_EQ(grow({.width = 0, .height = 5, .neighbours = neighbours}).unreached, 0);
    EXPECT_EQ(grow({.width = 5, .height = 5, .depth = 0, .neighbours = neighbours}).unreached, 0);
    EXPECT_EQ(grow({.width = 3, .height = 5, .neighbours = neighbours}).unreached, 15);
  }
}

template <class Cost>
void compare_costs_within(Random& random) {
  std::vector<Cost> costs(150);
  for (Cost& cost : costs) cost = static_cast<Cost>(random.between(0, 9));
  if constexpr (std::is_floating_point_v<Cost>)
    for (std::size_t cell = 0; cell < costs.size(); cell += 7)
      costs[cell] =
          cell % 2 == 0 ? std::numeric_limits<Cost>::quiet_NaN() : std::numeric_limits<Cost>::infinity();
  for (std::size_t first = 0; first < costs.size(); ++first) {
    Word naive = 0;
    for (std::size_t cell = first; cell < std::min(first + kWordBits, costs.size()); ++cell)
      if (costs[cell] >= 2 && costs[cell] <= 7) naive |= Word{1} << (cell - first);
    ASSERT_EQ(expansion::costs_within(std::span<const Cost>(costs), first, 2, 7), naive)
        << instruction_set() << ", from " << first;
  }
}

TEST(Grow, CostsOfEveryTypeAreComparedWithARange) {
  Random random(1);
  on_every_runtime([&](const Execution& /*execution*/) {
    compare_costs_within<std::uint8_t>(random);
    compare_costs_within<std::uint16_t>(random);
    compare_costs_within<std::int32_t>(random);
    compare_costs_within<std::int64_t>(random);
    compare_costs_within<float>(random);
    compare_costs_within<double>(random);
  });
}

TEST(Grow, ErrorsNameTheCause) {
  const auto error_with = [](const std::function<void(Growth&)>& change) {
    Growth growth = point_in(2, 1);
    growth.depth = 2;
    change(growth);
    return error_of([&] { return grow(growth); });
  };
  const auto expect_has = [](const std::string& message, const std::string& part) {
    EXPECT_NE(message.find(part), std::string::npos) << message;
  };
  std::vector<double> costs{1, 1, 1, 0};
  const auto add_costs = [&](Growth& growth) { growth.costs = std::span<const double>(costs); };
  expect_has(error_with(add_costs), "expected costs above 0, found 0 at x=1, y=0, z=1");
  costs[3] = 1e10;
  expect_has(error_with(add_costs), "within a factor of 1,000,000,000");
  costs = {std::nan(""), 1, 1, 1};
  expect_has(error_with(add_costs), "source at x=0, y=0, z=0, on a wall");
  costs = {1, 1};
  expect_has(error_with(add_costs), "expected 4 costs, found 2");
  expect_has(error_with([](Growth& growth) { growth.neighbours = 8; }), "6 or 26 neighbours in a volume");
  expect_has(error_with([](Growth& growth) { growth.spacing.z = 0; }), "a spacing above 0");
  expect_has(error_with([](Growth& growth) { growth.spacing.z = 1e12; }), "cannot be measured exactly");
  expect_has(error_with([](Growth& growth) { growth.growers[0].reach = -1; }), "a distance of 0 or more");
  expect_has(error_with([](Growth& growth) { growth.depth = kMaxSide + 1; }), "at most 16,777,216 rows");
  expect_has(error_with([](Growth& growth) { growth.ground = BitGrid(2, 1); }), "ground of 2x2 cells");
  expect_has(error_with([](Growth& growth) {
               growth.growers.push_back({2});
               growth.sources.push_back({2, 0, 0});
             }),
             "players 1 and 2 both have a source");
  expect_has(error_with([](Growth& growth) {
               growth.growers.push_back({2, 5});
               growth.ties = Ties::kNeutral;
             }),
             "one common distance");
}

TEST(Grow, DistancesPastTheExactRangeAreRefused) {
  std::vector<float> costs(100'000, 1e9);
  costs[0] = 1;
  Growth growth = point_in(std::ssize(costs), 1);
  growth.costs = std::span<const float>(costs);
  EXPECT_NE(error_of([&] { return grow(growth); }).find("too long to add up exactly"), std::string::npos);
  growth.growers[0].reach = 1e12;
  EXPECT_EQ(grow(growth).cells[0], 1001);
}

TEST(Grow, ProgressCanCancel) {
  for (const int neighbours : {0, 8}) {
    Growth growth = point_in(700, 700);
    growth.neighbours = neighbours;
    const auto cancel = [](std::int64_t, std::int64_t) { throw Error("cancelled"); };
    EXPECT_EQ(error_of([&] { return grow(growth, {}, {.threads = 1, .progress = cancel}); }), "cancelled");
  }
}

}  // namespace
}  // namespace floodfront::test
