// Each kernel against the naive twin, on games for which it would not be chosen.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/games.hpp"
#include "support/naive_expand.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using expansion::GrowthKernel;
using expansion::KernelProbe;

// How the rows from `top` on, played with the arrivals on the first of them, differ from the whole game.
std::string difference_below(int top, const Game& whole, const Execution& execution, KernelProbe& probe) {
  const Played naive = naive_expand(whole);
  const auto width = static_cast<int>(whole.ground.width());
  const auto height = static_cast<int>(whole.ground.height() - top);
  const auto words = whole.ground.words().subspan(top * whole.ground.words_per_row());
  Game part{BitGrid::from_words(width, height, {words.begin(), words.end()}), whole.players, {}, whole.rules};
  for (const Source& source : whole.sources)
    if (source.y >= top) part.sources.push_back({source.label, source.x, source.y - top, source.length});

  std::vector<expansion::Arrival> inward;
  std::set<std::array<std::int64_t, 4>> expected;
  for (int cell = 0; cell < width * height; ++cell) {
    const auto [y, x] = std::div(cell, width);
    const std::int64_t step = naive.rounds[top * width + cell];
    const auto player = static_cast<expansion::PlayerIndex>(
        std::ranges::find(whole.players, naive.owners[top * width + cell], &Player::label) -
        whole.players.begin());
    if (step > 0 && y == 0) inward.push_back({step, player, x, y});
    if (step >= 0 && (x == 0 || y == 0 || x == width - 1 || y == height - 1))
      expected.insert({step, player, x, y});
    if (step >= 0 && y == 0) inward.push_back({step + 1 + x * 100'000, 0, x, y});  // too late
  }
  std::vector<Label> owners(part.ground.cells());
  std::vector<expansion::Arrival> border;
  static_cast<void>(
      expansion::expand(part, {inward, &border}, {.owners = std::span(owners)}, execution, probe));
  std::set<std::array<std::int64_t, 4>> found;
  for (const auto& [step, player, x, y] : border) found.insert({step, player, x, y});
  if (!std::equal(owners.begin(), owners.end(), naive.owners.begin() + top * width)) return "wrong owners";
  return found == expected ? "" : "wrong border";
}

class ForcedKernel : public testing::TestWithParam<GrowthKernel> {
 protected:
  // Runs `body(execution, probe, random)` on every runtime, each with its own seed, and expects the kernel to
  // run.
  template <class Body>
  static void force_on_every_runtime(Body body) {
    on_every_runtime([&](const Execution& execution) {
      KernelProbe probe{.forced = GetParam()};
      Random random(execution.threads + 10 * static_cast<int>(active_simd()) +
                    100 * static_cast<int>(GetParam()));
      body(execution, probe, random);
      EXPECT_TRUE(probe.has_run(GetParam()));
    });
  }
};

TEST_P(ForcedKernel, AgreesOnEveryTinyGame) {
  KernelProbe probe{.forced = GetParam()};
  for (const Neighbours neighbours : {Neighbours::kFour, Neighbours::kEight})
    for (const Wrap wrap : {Wrap::kNone, Wrap::kBoth})
      for (const Ties ties : {Ties::kFirst, Ties::kNeutral})
        for (const auto& [width, height] : {std::pair{4, 1}, {1, 4}, {2, 2}})
          EXPECT_EQ(difference_on_any_map(width, height, {neighbours, wrap, ties}, &probe), "");
  EXPECT_EQ(difference_on_any_map(3, 2, {}, &probe), "");
  Game filling = game_of("1.#/..2");
  filling.players = {{1, 9}, {2, 9}};
  EXPECT_EQ(difference_from_naive(filling, {}, &probe), "");
  Game limited = game_of("1../..2");
  limited.players = {{1, 1, 1}, {2, 1, 1}};
  EXPECT_EQ(difference_from_naive(limited, {}, &probe), "");
  // An open tile has 32x32 cells.
  EXPECT_EQ(probe.has_run(GetParam()), GetParam() != GrowthKernel::kOpenTile);
}

TEST_P(ForcedKernel, AgreesOnRandomGamesOnThreads) {
  force_on_every_runtime([](const Execution& execution, KernelProbe& probe, Random& random) {
    for (int number = 0; number < 30; ++number) {
      const std::int64_t width = random.between(1, 110);
      const bool near_seeds = GetParam() == GrowthKernel::kNearSeeds;
      const Terrain terrain = near_seeds ? Terrain::kOpen : static_cast<Terrain>(number % kTerrains);
      const BitGrid ground = ground_of(terrain, width, random.between(1, 200), random);
      Game game = random_game(ground, number % 7 == 0 ? 150 : 9, random);
      if (near_seeds) {
        game.rules = {.ties = game.rules.ties};
        for (Player& player : game.players)
          player = {player.label, 1, (number + 15) % 30 + execution.threads - 1};
      }
      if (GetParam() == GrowthKernel::kFiller)
        for (Player& player : game.players)
          player = {.label = player.label, .speed = game.rules.ties == Ties::kFirst ? kNoLimit : 1};
      ASSERT_EQ(difference_from_naive(game, execution, &probe), "") << "game " << number;
    }
    const Game open{
        .ground = BitGrid(170, 230, true), .players = {{1}, {2, 3}}, .sources = {{1, 5, 40}, {2, 101, 200}}};
    ASSERT_EQ(difference_from_naive(open, execution, &probe), "");
  });
}

// Whatever comes in from the rest of a map decides a part of it, as it would a chunk of Dask's.
TEST_P(ForcedKernel, AgreesOnAPartOfAMapOnThreads) {
  on_every_runtime([](const Execution& execution) {
    Random random(execution.threads + 10 * static_cast<int>(active_simd()));
    KernelProbe probe{.forced = GetParam()};
    for (int terrain = 0; terrain < kTerrains; ++terrain) {
      Game whole = random_game(ground_of(static_cast<Terrain>(terrain), 100, 150, random), 9, random);
      whole.rules = {.neighbours = whole.rules.neighbours};
      for (Player& player : whole.players) player = {player.label, 1, whole.players[0].limit};
      ASSERT_EQ(difference_below(static_cast<int>(random.between(1, 60)), whole, execution, probe), "")
          << terrain;
    }
    EXPECT_EQ(probe.has_run(GrowthKernel::kCells), GetParam() < GrowthKernel::kOpenTile);
    const bool sweeps = GetParam() >= GrowthKernel::kSweeps8 && GetParam() <= GrowthKernel::kSweeps32;
    EXPECT_TRUE(!sweeps || probe.has_run(GetParam()));
  });
}

// The corridor leads to a room, where the players meet after more than 2^16 steps.
TEST_P(ForcedKernel, AgreesOnLongWalks) {
  Game game{.ground = BitGrid(2200, 133, true), .players = {{1}, {2}}};
  for (int x = 0; x < 2200; ++x) {
    for (int wall = 0; wall < 32; ++wall) {
      const bool is_door = x == (wall % 2 == 0 ? 2199 : 0);
      game.ground.set(x, 2 * wall + 1, is_door);
      game.ground.set(x, 131 - 2 * wall, is_door);
    }
  }
  game.sources = {{1, 0, 0}, {2, 3, 132}};
  const std::int64_t speed =
      GetParam() == GrowthKernel::kReferee || GetParam() == GrowthKernel::kCorridor ? 2 : 1;
  game.players[0].speed = game.players[1].speed = speed;
  const Played naive = naive_expand(game);
  EXPECT_GT(naive.last_round * speed, 1 << 16);
  on_every_runtime([&](const Execution& execution) {
    KernelProbe probe{.forced = GetParam()};
    EXPECT_EQ(difference_from(naive, game, execution, &probe), "");
    // Three kernels have no part in this: the players take turns, have no limit, and meet where the map is
    // open.
    EXPECT_TRUE(probe.has_run(GetParam()) || GetParam() == GrowthKernel::kFiller ||
                GetParam() == GrowthKernel::kOpenTile || GetParam() == GrowthKernel::kNearSeeds);
  });
}

INSTANTIATE_TEST_SUITE_P(Engine, ForcedKernel,
                         testing::Values(GrowthKernel::kCells, GrowthKernel::kCorridor, GrowthKernel::kFiller,
                                         GrowthKernel::kOpenTile, GrowthKernel::kNearSeeds,
                                         GrowthKernel::kSweeps8, GrowthKernel::kSweeps16,
                                         GrowthKernel::kSweeps32, GrowthKernel::kReferee));

}  // namespace
}  // namespace floodfront::test
