// Each kernel against the naive twin, on games that would be too small for it to be chosen.
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using expansion::GrowthKernel;
using expansion::KernelProbe;

class ForcedKernel : public testing::TestWithParam<GrowthKernel> {};

TEST_P(ForcedKernel, AgreesOnEveryTinyGame) {
  KernelProbe probe{.forced = GetParam()};
  for (const Neighbours neighbours : {Neighbours::kFour, Neighbours::kEight})
    for (const Ties ties : {Ties::kFirst, Ties::kNeutral})
      for (const auto& [width, height] : {std::pair{5, 1}, {1, 5}, {3, 2}})
        EXPECT_EQ(difference_on_any_map(width, height, {.neighbours = neighbours, .ties = ties}, &probe), "");
  // A corridor is at least a tile long.
  EXPECT_EQ(probe.has_run(GetParam()), GetParam() != GrowthKernel::kCorridor);
}

TEST_P(ForcedKernel, AgreesOnRandomGames) {
  on_every_simd([] {
    KernelProbe probe{.forced = GetParam()};
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
      Random random(seed + 1000 * static_cast<std::uint64_t>(active_simd()));
      const std::int64_t width = random.between(1, 100);
      const BitGrid ground =
          ground_of(static_cast<Terrain>(seed % kTerrains), width, random.between(1, 100), random);
      const Game game = random_game(ground, random.between(1, 9), random);
      ASSERT_EQ(difference_from_naive(game, {.threads = 1}, &probe), "") << "seed " << seed;
    }
    EXPECT_TRUE(probe.has_run(GetParam()));
  });
}

INSTANTIATE_TEST_SUITE_P(Engine, ForcedKernel,
                         testing::Values(GrowthKernel::kCells, GrowthKernel::kCorridor,
                                         GrowthKernel::kWindows, GrowthKernel::kCrowdWindows,
                                         GrowthKernel::kFiller));

}  // namespace
}  // namespace floodfront::test
