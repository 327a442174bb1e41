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
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
      Random random(seed + 1000 * static_cast<std::uint64_t>(active_simd()));
      const Terrain terrain = any_terrain(random);
      const std::int64_t width = random.between(20, 170);
      const BitGrid ground = ground_of(terrain, width, random.between(20, 170), random);
      const Game game = random_game(ground, seed % 8 == 0 ? 150 : seed % 2 == 0 ? 9 : 3, random);
      ASSERT_EQ(difference_from_naive(game), "") << "seed " << seed;
    }
  });
}

// The last tile may be cut short by any number of cells.
TEST(Engine, AgreesWhereAWideFrontMeetsAWrappedEdge) {
  for (int side = 97; side < 105; ++side) {
    for (int at = 60; at < 76; ++at) {
      Game game{.ground = BitGrid(side, side, true), .players = {{1}}, .sources = {{1, at, 40}}};
      game.rules.wrap = Wrap::kX;
      ASSERT_EQ(difference_from_naive(game), "") << side << ", " << at;
      game.sources = {{1, 40, at}};
      game.rules.wrap = Wrap::kY;
      ASSERT_EQ(difference_from_naive(game), "") << side << ", " << at;
    }
  }
}

// The sample finds room here, but each tile is crossed many times.
TEST(Engine, GivesUpOnTilesThatCostTooMuch) {
  Game game{.ground = BitGrid(640, 3000, true), .players = {{1}, {2}}, .sources = {{1, 0, 0}, {2, 638, 0}}};
  for (int x = 1; x < 640; x += 2)
    for (int y = 0; y < 1000; ++y) game.ground.set(x, y, y == (x % 4 == 1 ? 999 : 0));
  std::ranges::fill(game.ground.row(1000), 0);
  expansion::KernelProbe probe;
  EXPECT_EQ(difference_from_naive(game, {.threads = 1}, &probe), "");
  EXPECT_TRUE(probe.has_run(expansion::GrowthKernel::kSweeps8));
  EXPECT_TRUE(probe.has_run(expansion::GrowthKernel::kCells));
}

// Each corridor is reached long after the one beside it, and so takes a stretch of its own in every rim.
TEST(Engine, GivesUpOnRimsThatTakeTooMuchMemory) {
  Game game{.ground = BitGrid(2000, 2000, true), .players = {{1}, {2}}, .sources = {{1, 0, 0}, {2, 0, 1998}}};
  for (int y = 3; y < 2000; y += 4)
    for (int x = 0; x < 2000; ++x) game.ground.set(x, y, x == (y % 8 == 3 ? 1999 : 0));
  expansion::KernelProbe probe;
  EXPECT_EQ(difference_from_naive(game, {.threads = 1}, &probe), "");
  EXPECT_TRUE(probe.has_run(expansion::GrowthKernel::kSweeps8));
  EXPECT_TRUE(probe.has_run(expansion::GrowthKernel::kCells));
}

// With 128 players in each of nine tiles, the list of near seeds is full. With more, rims take over.
TEST(Engine, AgreesOnTheDensestSeedsInTheOpen) {
  for (const int apart : {8, 7, 1}) {
    Game game{.ground = BitGrid(96, 96, true), .rules = {.ties = Ties::kNeutral}};
    for (int cell = 0; cell < 96 * 96; cell += apart) {
      game.players.push_back({static_cast<Label>(cell + 1), 1, 32});
      game.sources.push_back({game.players.back().label, cell % 96, cell / 96});
    }
    expansion::KernelProbe probe;
    EXPECT_EQ(difference_from_naive(game, {.threads = 1}, &probe), "") << apart;
    EXPECT_EQ(probe.has_run(expansion::GrowthKernel::kNearSeeds), apart == 8);
  }
}

// Every tile has several players.
TEST(Engine, AgreesOnACrowdOnThreads) {
  Random random(2);
  Game game{.ground = ground_of(Terrain::kRubble, 1603, 1401, random),
            .players = {{1}, {2}, {3, 1, 20}, {4}, {5}}};
  for (int y = 0; y < 1390; y += 11) {
    for (int x = 0; x < 1590; x += 13) {
      const Source source{static_cast<Label>(random.between(1, 5)), x + static_cast<int>(random.below(13)),
                          y + static_cast<int>(random.below(11))};
      if (game.ground.get(source.x, source.y)) game.sources.push_back(source);
    }
  }
  EXPECT_EQ(difference_from_naive(game, {.threads = 2}), "");
  game.players[2].limit = kNoLimit;
  game.rules.ties = Ties::kNeutral;
  EXPECT_EQ(difference_from_naive(game, {.threads = 7}), "");
}

// One path crosses every boundary between regions again and again, so each sleeps and is woken many times.
TEST(Engine, AgreesWhereRegionsWakeEachOtherOnThreads) {
  Game game{.ground = BitGrid(400, 500, true), .players = {{1}, {2}}, .sources = {{1, 0, 0}, {2, 399, 250}}};
  for (int x = 9; x < 399; x += 10)
    for (int y = 0; y < 500; ++y) game.ground.set(x, y, y == (x % 20 == 9 ? 499 : 0));
  for (const int threads : {2, 7}) {
    expansion::KernelProbe probe{.forced = expansion::GrowthKernel::kSweeps8};
    EXPECT_EQ(difference_from_naive(game, {.threads = threads}, &probe), "");
  }
}

TEST(Engine, StopsAllThreadsWhenCancelled) {
  const Game game{
      .ground = BitGrid(4000, 4000, true), .players = {{1}, {2}}, .sources = {{1, 0, 0}, {2, 0, 3999}}};
  std::vector<std::uint8_t> owners(game.ground.cells());
  const Execution cancelling{.threads = 7,
                             .progress = [](std::int64_t, std::int64_t) { throw Error("cancelled"); }};
  EXPECT_EQ(error_of([&] { return expand(game, {.owners = std::span(owners)}, cancelling); }), "cancelled");
}

// Enough tiles for threads to be used without being forced.
TEST(Engine, AgreesWithItselfOnALargeMapOnThreads) {
  Random random(3);
  Game game{
      .ground = BitGrid(2900, 2901), .players = {{1}, {2}}, .sources = {{1, 0, 0, 9}, {2, 2890, 2900, 9}}};
  for (std::uint64_t& word : game.ground.words()) word = random.bits() | random.bits() | 0xFFFFF;
  game.ground = BitGrid::from_words(2900, 2901, {game.ground.words().begin(), game.ground.words().end()});
  const Outcome alone = expand(game, {}, {.threads = 1});
  EXPECT_GT(alone.cells[0], 1'000'000);
  for (const int threads : {2, 7}) EXPECT_EQ(expand(game, {}, {.threads = threads}).cells, alone.cells);
}

}  // namespace
}  // namespace floodfront::test
