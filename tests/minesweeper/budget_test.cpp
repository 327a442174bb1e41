// Long and large boards within the limits of a search.
#include "minesweeper/budget.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "minesweeper/chords/bands/bands.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep/order.hpp"
#include "minesweeper/zini.hpp"
#include "support/naive_chords.hpp"
#include "support/naive_clicks.hpp"

namespace floodfront::test {
namespace {

constexpr SearchLimits kAnyTime{.time = std::chrono::hours(24)};
constexpr SearchLimits kNoTime{.time = std::chrono::hours(0)};

Board with_row_of_mines(int width) {
  Board board{BitGrid(width, 5)};
  for (int x = 1; x < width; ++x) board.mines.set(x, 1);
  return board;
}

// Each chord that is dropped lets the one before it go, from one end of the row to the other.
TEST(LongBoards, WithARowOfMinesAreProvenEachWayRound) {
  for (int width = 6; width <= 12; ++width)
    ASSERT_EQ(optimum_by_plain_sweep(turned(with_row_of_mines(width), 4)), width + 2);
  for (int way = 0; way < 8; ++way) {
    const Optimum optimum = optimal_clicks(turned(with_row_of_mines(100'000), way), kAnyTime);
    EXPECT_TRUE(optimum.proven());
    EXPECT_EQ(optimum.clicks, 100'002);
  }
}

// In a single row a chord opens at most one cell, and needs a flag.
TEST(LongBoards, OfOneRowFitTheDefaultMemory) {
  for (const int way : {0, 4}) {
    const Board board = turned(random_board(1'000'000, 1, 0.2, 1), way);
    const Optimum optimum = optimal_clicks(board, kAnyTime);
    EXPECT_TRUE(optimum.proven());
    EXPECT_EQ(optimum.clicks, min_clicks(board));
  }
}

TEST(Budget, PassesOverEachNumberOnce) {
  for (const int count : {0, 1, 32'767, 32'768, 32'769, 100'000}) {
    int next = 0;
    Budget().pass(count, [&](int i) { next += i == next ? 1 : count; });
    EXPECT_EQ(next, count);
  }
}

TEST(Budget, SortsShortAndLongRanges) {
  for (const int count : {3, 100'000}) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), 0);
    Budget().sort(values, std::greater());
    EXPECT_TRUE(std::ranges::is_sorted(values, std::greater()));
  }
}

TEST(Budget, StopsEachPass) {
  const Board board = random_board(300, 300, 0.2, 1);
  Budget unlimited;
  const BorderedCells cells(board, unlimited);
  const chords::Problem problem = chords::problem_of(cells, unlimited);
  std::vector<int> all(problem.size());
  std::iota(all.begin(), all.end(), 0);

  const Execution execution;
  Budget spent(kNoTime, execution);
  EXPECT_THROW(BorderedCells(board, spent), OutOfTime);
  EXPECT_TRUE(greedy_chords(cells, spent).empty());
  EXPECT_THROW(static_cast<void>(problem.items.transposed(problem.item_count(), spent)), OutOfTime);
  EXPECT_THROW(static_cast<void>(chords::problem_of(cells, spent)), OutOfTime);
  EXPECT_THROW(static_cast<void>(chords::useful_chords(problem, spent)), OutOfTime);
  EXPECT_THROW(static_cast<void>(chords::independent_parts(problem, all, spent)), OutOfTime);
  EXPECT_THROW(static_cast<void>(chords::rough_most_saving(problem, spent)), OutOfTime);
  EXPECT_THROW(chords::Order(problem, spent), OutOfTime);
  EXPECT_EQ(optimal_clicks(board, kNoTime).plan, click_plan(board));
}

TEST(Budget, LeavesAWinningPlanWheneverItEnds) {
  const Board board = random_board(300, 300, 0.2, 1);
  for (int power = 0; power < 10; ++power) {
    const Optimum optimum = optimal_clicks(board, {.time = std::chrono::microseconds(100 << power)});
    EXPECT_EQ(replay(board, optimum.plan), "won");
    EXPECT_LE(optimum.lower_bound, optimum.clicks);
    EXPECT_LE(optimum.clicks, min_clicks(board));
  }
}

}  // namespace
}  // namespace floodfront::test
