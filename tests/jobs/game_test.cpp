#include <gtest/gtest.h>

#include "floodfront/files.hpp"
#include "jobs/play_game.hpp"
#include "support/games.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

TEST(LoadGame, ReadsTheJudgesInput) {
  const Game game = load_game({.input = {.contents = "1 4 2\n2 1\n1..2\n"}});
  EXPECT_EQ(game.players, (std::vector<Player>{{1, 2}, {2, 1}}));
  EXPECT_EQ(expand(game).cells, (std::vector<std::int64_t>{3, 1}));
}

TEST(LoadGame, PutsAMapPointsAndPlayersTogether) {
  std::vector<std::string> warnings;
  const Game game = load_game({.map = {.contents = "0,0,7,0\n"},
                               .free = "0",
                               .sources = {"seeds", "x,y,player\n0,0,4\n"},
                               .points = {{3.5, 0}},
                               .players = {"players", "player,limit\n5,2\n9,1\n"},
                               .rules = {.wrap = Wrap::kX}},
                              [&](const Error& warning) { warnings.emplace_back(warning.what()); });
  EXPECT_EQ(game.sources, (std::vector<Source>{{4, 0, 0}, {5, 3, 0}}));
  EXPECT_EQ(game.players, (std::vector<Player>{{4}, {5, 1, 2}}));
  EXPECT_EQ(game.ground.count(), 3);
  EXPECT_EQ(game.rules.wrap, Wrap::kX);
  EXPECT_EQ(warnings, std::vector<std::string>{"players:3: ignoring player 9, who has no source"});
}

TEST(LoadGame, NamesNoFlag) {
  const std::string error = error_of([] { static_cast<void>(load_game({.map = {.contents = "0,5,9\n"}})); });
  EXPECT_TRUE(error.ends_with(R"(as in free=0 or free="250-255")")) << error;
}

TEST(PlayGame, GivesOwnersTheSmallestTypeThatServes) {
  for (const auto& [label, bytes] : {std::pair{255U, 1}, {256U, 2}, {65535U, 2}, {65536U, 4}}) {
    const Game game{.ground = BitGrid(2, 1, true), .players = {{label}}, .sources = {{label}}};
    EXPECT_EQ(play_game(game, {.owners = true}).owners.value_bytes(), bytes);
    EXPECT_EQ(play_game(game, {.owners = true, .owner_bytes = 8}).owners.value_bytes(), 8);
    EXPECT_EQ(play_game(game, {}).owners.memory, nullptr);
  }
}

TEST(LoadGame, SnapsAPointOffAWall) {
  std::vector<std::string> warnings;
  const Game game =
      load_game({.map = {.contents = ".###.\n"}, .points = {{3, 0}}, .on_wall = GameFiles::OnWall::kSnap},
                [&](const Error& warning) { warnings.emplace_back(warning.what()); });
  EXPECT_EQ(game.sources, (std::vector<Source>{{1, 4, 0}}));
  EXPECT_EQ(warnings, std::vector<std::string>{"moved 1 point from a wall to the nearest free cell"});
}

}  // namespace
}  // namespace floodfront::test
