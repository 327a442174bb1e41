#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "floodfront/error.hpp"
#include "render/colouring.hpp"
#include "render/minefield.hpp"
#include "render/pictures/picture.hpp"
#include "render/territories.hpp"

namespace floodfront::render {
namespace {

Square naive_square(const Minefield& field, Point cell) {
  const BitGrid& mines = field.shown().board.mines;
  if (mines.get(cell.x, cell.y)) return Square::kMine;
  if (field.number(cell) == 0) return Square::kZero;
  bool beside_zero = false;
  field.for_each_around(cell, [&](Point near) { beside_zero |= field.number(near) == 0; });
  return beside_zero ? Square::kRim : Square::kLone;
}

TEST(Minefield, SquaresAndPlaybackFollowTheRules) {
  Random random(1);
  for (const std::int64_t width : {1, 2, 9, 63, 64, 65, 128, 130}) {
    for (const std::int64_t height : {1, 2, 11}) {
      Board board{BitGrid(width, height)};
      for (std::int64_t cell = 0; cell < width * height; ++cell)
        board.mines.set(cell % width, cell / width, random.chance(0.12));
      const std::vector<Click> plan = click_plan(board);
      const Minefield field({board, plan});
      const Playback played = play_back(field);
      for (std::int64_t cell = 0; cell < width * height; ++cell) {
        const Square square = naive_square(field, {cell % width, cell / width});
        ASSERT_EQ(field.square({cell % width, cell / width}), square)
            << width << "x" << height << " " << cell;
        ASSERT_EQ(played.click[cell] == 0, square == Square::kMine);
        ASSERT_EQ(played.opening[cell] != 0, square == Square::kZero);
      }
      std::vector<std::uint32_t> one_each(plan.size());
      std::iota(one_each.begin(), one_each.end(), 1);
      EXPECT_EQ(played.solved, one_each);
    }
  }
}

TEST(Minefield, AFloodRunsOutwardsInWaves) {
  Board board{BitGrid(6, 1)};
  board.mines.set(5, 0);
  const std::vector<Click> plan{{Action::kOpen, {1, 0}}, {Action::kFlag, {5, 0}}};
  const Playback played = play_back(Minefield({board, plan}));
  EXPECT_EQ(played.click, (std::vector<std::uint32_t>{1, 1, 1, 1, 1, 2}));
  EXPECT_EQ(played.wave, (std::vector<std::uint32_t>{1, 0, 1, 2, 3, 0}));
  EXPECT_EQ(played.opened, (std::vector<std::uint32_t>{5, 0}));
}

TEST(Minefield, OnlyAProvenPlanIsCalledTheLeast) {
  const Board board{BitGrid(2, 2)};
  const std::vector<Click> plan(2);
  EXPECT_EQ(Minefield({board, plan, 2}).answer(), "3BV 1; 2 clicks with chords, the proven least");
  EXPECT_EQ(Minefield({board, plan, 1}).answer(), "3BV 1; 2 clicks with chords, not proven; at least 1");
}

TEST(Borders, SpareColoursServeWhenAllPlayersTouch) {
  Borders borders(kPlayerColours);
  for (std::uint32_t one = 0; one < kPlayerColours; ++one)
    for (std::uint32_t other = 0; other < one; ++other) borders.add(one, other);
  std::vector<std::uint8_t> colours = borders.colours();
  std::ranges::sort(colours);
  for (std::size_t index = 0; index < kPlayerColours; ++index) EXPECT_EQ(colours[index], index);
}

TEST(Territories, NeighboursDifferAcrossCornersAndWrappedEdges) {
  // With a player for each cell there are more borders than `Borders` holds before it drops repeats.
  constexpr std::int64_t kSide = 140;
  Game game{.ground = BitGrid(kSide, kSide, true), .rules = {.wrap = Wrap::kBoth}};
  for (int cell = 0; cell < kSide * kSide; ++cell) {
    game.players.push_back({.label = static_cast<Label>(cell + 1)});
    game.sources.push_back({game.players.back().label, cell % int{kSide}, cell / int{kSide}});
  }
  const PlayedGame played = play_to_show(game, false);
  const Territories territories(played);
  const auto colour = [&](std::int64_t x, std::int64_t y) {
    return territories.colour_index(territories.holder_of(1 + y % kSide * kSide + (x + kSide) % kSide));
  };
  for (std::int64_t y = 0; y < kSide; ++y)
    for (std::int64_t x = 0; x < kSide; ++x)
      for (const Point step : {Point{1, 0}, {-1, 1}, {0, 1}, {1, 1}})
        ASSERT_NE(colour(x, y), colour(x + step.x, y + step.y)) << x << "," << y;
}

TEST(Pictures, NeedNoPlanAndNoRounds) {
  const BitGrid ground(2, 1, true);
  const Game game{.ground = ground, .players = {{4'000'000'000}}, .sources = {{4'000'000'000}}};
  EXPECT_TRUE(territory_png(play_to_show(game, false), 100).starts_with("\x89PNG"));
  EXPECT_TRUE(board_png({Board{ground}}, 100).starts_with("\x89PNG"));
}

TEST(GrownPlane, CountsWhatThePlaneHolds) {
  std::vector<std::uint16_t> owners{7, 7, 0, 300, 0, 0};
  GrownPlane plane{.owners = {3, 2, std::span(owners)}};
  EXPECT_EQ(as_played(plane).outcome.unreached, 3);
  plane.ground = BitGrid(3, 2, true);
  plane.ground->set(2, 0, false);
  plane.contested = BitGrid(3, 2);
  plane.contested->set(1, 1);
  const PlayedGame played = as_played(plane);
  EXPECT_EQ(played.game.players, (std::vector<Player>{{7}, {300}}));
  EXPECT_EQ(played.outcome.cells, (std::vector<std::int64_t>{2, 1}));
  EXPECT_EQ(played.outcome.unreached, 1);
  EXPECT_TRUE(plane_png(plane, 100).starts_with("\x89PNG"));
  plane.ground = BitGrid(2, 3);
  EXPECT_THROW(static_cast<void>(plane_png(plane)), Error);
}

TEST(Pictures, RefusePartsThatDoNotFit) {
  const Board board{BitGrid(2, 1)};
  const std::vector<Click> outside{{Action::kOpen, {2, 0}}};
  EXPECT_THROW(static_cast<void>(board_png({Board{}})), Error);
  EXPECT_THROW(static_cast<void>(board_png({board}, 0)), Error);
  EXPECT_THROW(static_cast<void>(board_png({board, outside})), Error);
  EXPECT_THROW(static_cast<void>(territory_png(play_to_show({}, false))), Error);
}

}  // namespace
}  // namespace floodfront::render
