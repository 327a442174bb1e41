// The engine against its naive twin.
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

Terrain any_terrain(Random& random) { return static_cast<Terrain>(random.below(kTerrains)); }

TEST(Engine, AgreesOnEveryTinyGame) {
  for (const auto& [width, height] : {std::pair{1, 1}, {6, 1}, {1, 6}, {3, 2}, {2, 3}, {4, 2}})
    EXPECT_EQ(difference_on_any_map(width, height, {}), "");
}

TEST(Engine, AgreesOnEveryTinyGameUnderEveryRule) {
  for (const Neighbours neighbours : {Neighbours::kFour, Neighbours::kEight})
    for (const Wrap wrap : {Wrap::kNone, Wrap::kX, Wrap::kY, Wrap::kBoth})
      for (const Ties ties : {Ties::kFirst, Ties::kNeutral})
        for (const auto& [width, height] : {std::pair{4, 1}, {1, 4}, {2, 2}, {3, 2}})
          EXPECT_EQ(difference_on_any_map(width, height, {neighbours, wrap, ties}), "");
}

TEST(Engine, AgreesOnAwkwardSizes) {
  Random random(1);
  for (const int length : {1, 2, 7, 8, 9, 15, 16, 17, 31, 33, 63, 64, 65, 239, 511, 512, 513}) {
    for (int terrain = 0; terrain < kTerrains; ++terrain) {
      const std::int64_t other = random.chance(0.2) ? 1 : random.between(2, 24);
      for (const auto& [width, height] :
           {std::pair<std::int64_t, std::int64_t>{length, other}, {other, length}}) {
        const Game game =
            random_game(ground_of(static_cast<Terrain>(terrain), width, height, random), 5, random);
        ASSERT_EQ(difference_on_any_runtime(game), "") << "terrain " << terrain;
      }
    }
  }
}

TEST(Engine, AgreesOnRandomGames) {
  on_every_simd([] {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
      Random random(seed + 1000 * static_cast<std::uint64_t>(active_simd()));
      const Terrain terrain = any_terrain(random);
      const std::int64_t width = random.between(20, 170);
      const BitGrid ground = ground_of(terrain, width, random.between(20, 170), random);
      const Game game = random_game(ground, seed % 8 == 0 ? 150 : seed % 2 == 0 ? 9 : 3, random);
      ASSERT_EQ(difference_from_naive(game), "") << "seed " << seed;
    }
  });
}

}  // namespace
}  // namespace floodfront::test
