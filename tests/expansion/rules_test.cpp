// What `expand` promises its callers.
#include <gtest/gtest.h>

#include "support/games.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

std::string picture_at_speeds(std::string_view picture, std::int64_t first, std::int64_t second) {
  Game game = game_of(picture);
  game.players[0].speed = first;
  game.players[1].speed = second;
  return final_picture(game);
}

std::string refusal(const Game& game, const Records& records = {}) {
  return error_of([&] { return expand(game, records); });
}

TEST(Rules, ASlowPlayerBlocksAFastOne) {
  EXPECT_EQ(picture_at_speeds("1.....2", 2, 1), "1111122");
  EXPECT_EQ(picture_at_speeds("1.2.....", 9, 1), "11222222");
  EXPECT_EQ(picture_at_speeds("2....1", kNoLimit, kNoLimit), "211111");
  EXPECT_EQ(picture_at_speeds("1..2", 0, 1), "1222");
}

TEST(Rules, TheContestPassesOn) {
  Game game = game_of("1.2/#.#");
  game.rules.ties = Ties::kNeutral;
  EXPECT_EQ(final_picture(game), "1=2/#=#");
  const Outcome outcome = expand(game, {.last_round = true});
  EXPECT_EQ(outcome.contested, 2);
  EXPECT_EQ(outcome.last_round, 0);
}

TEST(Rules, EmptyGamesAreGames) {
  EXPECT_TRUE(expand({}).cells.empty());
  EXPECT_EQ(expand({.ground = BitGrid(0, 5), .players = {{}}}).cells, std::vector<std::int64_t>{0});
  EXPECT_EQ(expand({.ground = BitGrid(3, 2, true)}).unreached, 6);
}

TEST(Sources, OfOnePlayerMayOverlap) {
  Game game = game_of("1.#.");
  game.sources.push_back({.label = 1, .x = 0, .y = 0, .length = 2});
  EXPECT_EQ(expand(game).cells, std::vector<std::int64_t>{2});
}

TEST(Sources, AreRefusedWithTheirPosition) {
  const auto with_source = [](Source source) {
    Game game = game_of("11.#/...2");
    game.sources.push_back(source);
    return refusal(game);
  };
  EXPECT_EQ(with_source({1, 2, 0, 2}), "player 1 has a source at x=3, y=0, on a wall");
  EXPECT_EQ(with_source({1, 0, 1, 4}), "players 1 and 2 both have a source at x=3, y=1");
  EXPECT_EQ(with_source({2, 2, 1, 3}), "player 2 has a source at x=4, y=1, outside the 4x2 map");
  EXPECT_EQ(with_source({2, 0, -1, 1}), "player 2 has a source at x=0, y=-1, outside the 4x2 map");
  EXPECT_EQ(with_source({3, 0, 1, 1}), "the source at x=0, y=1 belongs to player 3, who is not in the game");
  EXPECT_EQ(with_source({1, 0, 1, 0}), "expected a length of 1 or more for the source at x=0, y=1, found 0");
}

TEST(Players, AreRefusedWithTheReason) {
  const auto with_second = [](Player player, Ties ties) {
    Game game = game_of("1.");
    game.players.push_back(player);
    game.rules.ties = ties;
    return refusal(game);
  };
  EXPECT_EQ(with_second({1}, Ties::kFirst), "expected players in ascending order of label, found 1 after 1");
  EXPECT_EQ(with_second({2, -1}, Ties::kFirst), "expected a speed of 0 or more for player 2, found -1");
  EXPECT_EQ(with_second({2, 1, -1}, Ties::kFirst), "expected a limit of 0 or more for player 2, found -1");
  EXPECT_TRUE(with_second({2, 2}, Ties::kNeutral).starts_with("neutral ties need speed 1"));
  EXPECT_TRUE(
      with_second({2, 1, 5}, Ties::kNeutral).ends_with("player 1 has no limit and player 2 has limit 5"));
}

template <class Owner, class Round>
void expect_records_in(Label largest) {
  Game game{.ground = BitGrid(45, 43, true), .players = {{largest}}, .sources = {{largest, 20, 21}}};
  std::vector<Owner> owners(45 * 43);
  std::vector<Round> rounds(45 * 43);
  static_cast<void>(expand(game, {.owners = std::span(owners), .rounds = std::span(rounds)}));
  EXPECT_EQ(owners, std::vector<Owner>(45 * 43, largest));
  for (int cell = 0; cell < 45 * 43; ++cell)
    ASSERT_EQ(rounds[cell], std::abs(cell % 45 - 20) + std::abs(cell / 45 - 21));

  game.players[0].speed = kNoLimit;  // which takes another engine
  static_cast<void>(expand(game, {.owners = std::span(owners), .rounds = std::span(rounds)}));
  EXPECT_EQ(owners, std::vector<Owner>(45 * 43, largest));
  EXPECT_EQ(std::ranges::count(rounds, 1), 45 * 43 - 1);
}

TEST(Records, ComeInEveryType) {
  expect_records_in<std::uint8_t, std::int32_t>(255);
  expect_records_in<std::uint16_t, std::int64_t>(65'535);
  expect_records_in<std::uint32_t, std::int32_t>(4'294'967'295);
  expect_records_in<std::uint64_t, std::int64_t>(4'294'967'295);
}

TEST(Records, MustFit) {
  const Game game{.ground = BitGrid(2, 1), .players = {{256}}};
  std::vector<std::uint8_t> owners(2);
  EXPECT_EQ(refusal(game, {.owners = std::span(owners)}), "8-bit owners cannot hold 256");
  EXPECT_EQ(refusal(game, {.owners = std::span(owners).first(1)}),
            "expected room for 2 owners, found room for 1");
}

TEST(Progress, CancelsEveryPath) {
  Random random(1);
  const Execution cancelling{.progress = [](std::int64_t done, std::int64_t total) {
    if (done < total) throw Error("cancelled");
  }};
  for (const Terrain terrain : {Terrain::kOpen, Terrain::kSpiral}) {
    const Game game{
        .ground = ground_of(terrain, 1000, 1000, random), .players = {{1}}, .sources = {{1, 0, 0}}};
    for (const bool last_round : {false, true})
      EXPECT_EQ(error_of([&] { return expand(game, {.last_round = last_round}, cancelling); }), "cancelled");
  }
}

}  // namespace
}  // namespace floodfront::test
