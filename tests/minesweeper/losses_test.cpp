// The least clicks that finish a game in progress, and the losses that follow from them.
#include "minesweeper/play/losses.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "minesweeper/chords/search.hpp"
#include "support/naive_clicks.hpp"
#include "support/naive_play.hpp"

namespace floodfront::test {
namespace {

constexpr SearchLimits kAllDay{.time = std::chrono::hours(24)};

Action action_of(Effect effect) {
  if (effect == Effect::kUnflag) return Action::kFlag;
  return static_cast<Action>(effect);
}

/// Up to `most` clicks that hit no mine. The first few are flags anywhere, so that floods are stopped.
std::vector<CountedClick> random_game(const BorderedCells& cells, int most, Random& random) {
  std::vector<CountedClick> clicks;
  GameState state(cells);
  const std::int64_t early_flags = random.below(5);
  while (std::ssize(clicks) < most && state.result() == GameResult::kUnfinished) {
    const int cell = cells.at({random.below(cells.width), random.below(cells.height)});
    const bool early = std::ssize(clicks) < early_flags;
    const Action action = early ? Action::kFlag : static_cast<Action>(random.below(3));
    GameState next = state;
    const Effect effect = next.play(action, cell);
    const bool useless =
        effect >= Effect::kWrongFlag || (effect == Effect::kUnflag && !state.is_wrong_flag(cell));
    if (effect == Effect::kMine || (useless && !early && random.chance(0.97))) continue;
    state = next;
    clicks.push_back({.action = action, .cell = cell, .effect = effect});
  }
  return clicks;
}

/// By a search of its own, which knows nothing of earlier positions.
std::int64_t rest_of(const GameState& state) {
  Budget unlimited;
  const Optimum optimum = chords::optimum_of(state.remainder(), {}, 0, kAllDay.memory_bytes, unlimited);
  EXPECT_TRUE(optimum.proven());
  return optimum.clicks + state.wrong_flags();
}

/// Returns how many of the positions had a wrong flag.
int expect_literal_rests(const Board& board, Random& random) {
  Budget unlimited;
  const BorderedCells cells(board, unlimited);
  const TinyGame game(board);
  const bool every_flag = board.mines.cells() <= 9;
  const std::vector<CountedClick> clicks = random_game(cells, 14, random);
  const Losses losses = losses_of(cells, clicks, kAllDay, {.threads = 1});
  TinyPosition position;
  GameState state(cells);
  int with_wrong_flags = 0;
  for (std::size_t index = 0; index <= clicks.size(); ++index) {
    const std::int64_t rest = game.rest(position, every_flag);
    EXPECT_EQ(losses.rest[index], rest) << text_of(board) << "before click " << index;
    with_wrong_flags += state.wrong_flags() > 0;
    if (index == clicks.size()) break;
    EXPECT_EQ(losses.best[index].has_value(), losses.loss[index] > 0);
    if (const std::optional<BestMove> best = losses.best[index]) {
      EXPECT_EQ(game.rest(game.after(position, {action_of(best->effect), best->cell}).value(), every_flag),
                rest - 1)
          << text_of(board) << "in place of click " << index;
    }
    position = game.after(position, {clicks[index].action, cells.point(clicks[index].cell)}).value();
    play_again(state, clicks[index]);
  }
  return with_wrong_flags;
}

TEST(Losses, RestsAndBestMovesEqualASearchOverLiteralClicks) {
  Random random(1);
  int with_wrong_flags = 0;
  for (const auto& [width, height] : {std::pair(3, 3), {4, 2}, {9, 1}, {4, 3}, {7, 2}, {5, 3}, {4, 4}})
    for (int round = 0; round < 30; ++round)
      with_wrong_flags +=
          expect_literal_rests(random_board(width, height, 0.08 * (1 + round % 3), random.bits()), random);
  EXPECT_GT(with_wrong_flags, 500);
}

TEST(Losses, AChordOnAZeroCanOpenEightLoneCells) {
  const Board board = board_of("*.*.*/...../*...*/...../*.*.*");
  Budget unlimited;
  const BorderedCells cells(board, unlimited);
  GameState state(cells);
  for (const int step : cells.steps) state.play(Action::kFlag, cells.at(2, 2) + step);
  state.play(Action::kOpen, cells.at(2, 2));
  for (const Click& click : click_plan(board)) state.play(click.action, cells.at(click.cell));
  EXPECT_EQ(state.remainder().bbbv, 8);
  EXPECT_EQ(rest_of(state), 8 + 1);
}

// A function that is 0 once the game is won, and else 1 more than after the best click, is the true rest.
TEST(Losses, OnLargerBoardsNoClickSavesTwoAndSomeClickSavesOne) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    Budget unlimited;
    const BorderedCells cells(random_board(9, 8, 0.1 + 0.05 * (round % 3), random.bits()), unlimited);
    GameState state(cells);
    for (const CountedClick& click : random_game(cells, 2 + round / 2, random)) play_again(state, click);
    std::int64_t least = state.result() == GameResult::kWon ? -1 : cells.size();
    for (int move = 0; move < 3 * cells.size(); ++move) {
      GameState next = state;
      if (next.play(static_cast<Action>(move % 3), move / 3) <= Effect::kWrongFlag)
        least = std::min(least, rest_of(next));
    }
    EXPECT_EQ(rest_of(state), least + 1) << round;
  }
}

TEST(Losses, OfAWonGameAddUpOnEveryNumberOfThreads) {
  Random random(3);
  for (int round = 0; round < 6; ++round) {
    const Board board = random_board(18, 14, 0.18, random.bits());
    Budget unlimited;
    const BorderedCells cells(board, unlimited);
    const std::vector<CountedClick> clicks = random_game(cells, 100'000, random);
    const Losses losses = losses_of(cells, clicks, kAllDay, {.threads = 1});
    const Losses threaded = losses_of(cells, clicks, kAllDay, {.threads = 3});
    GameState state(cells);
    std::int64_t sum = 0;
    for (std::size_t index = 0; index < clicks.size(); ++index) {
      ASSERT_EQ(losses.rest[index], rest_of(state));
      ASSERT_GE(losses.loss[index].value(), 0);
      ASSERT_EQ(threaded.loss[index], losses.loss[index]);
      ASSERT_EQ(threaded.best[index].value_or(BestMove{}).cell, losses.best[index].value_or(BestMove{}).cell);
      sum += *losses.loss[index];
      play_again(state, clicks[index]);
    }
    EXPECT_EQ(state.result(), GameResult::kWon);
    EXPECT_EQ(sum, std::ssize(clicks) - optimal_clicks(board, kAllDay).clicks);
  }
}

TEST(Losses, ThatAreNotProvenInTimeAreLeftOutAndTheOthersAreTrue) {
  Random random(4);
  Budget unlimited;
  const BorderedCells cells(random_board(20, 16, 0.2, 1), unlimited);
  const std::vector<CountedClick> clicks = random_game(cells, 100'000, random);
  const Losses truth = losses_of(cells, clicks, kAllDay, {});
  for (const int milliseconds : {0, 1, 4, 16}) {
    const Losses hurried = losses_of(cells, clicks, {.time = std::chrono::milliseconds(milliseconds)}, {});
    EXPECT_TRUE(milliseconds > 0 || !hurried.rest.front());
    EXPECT_LE(hurried.lower_bound, truth.rest.front());
    EXPECT_GE(hurried.upper_bound, truth.rest.front());
    EXPECT_EQ(hurried.rest.back(), 0);
    for (std::size_t index = 0; index < clicks.size(); ++index) {
      EXPECT_TRUE(!hurried.loss[index] || hurried.loss[index] == truth.loss[index]) << index;
      EXPECT_EQ(hurried.best[index].has_value(), hurried.rest[index] && hurried.loss[index] > 0) << index;
    }
  }
}

}  // namespace
}  // namespace floodfront::test
