#include "floodfront/analysis.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "minesweeper/chords/bands/bands.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/search.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep/sweep.hpp"
#include "support/chord_problems.hpp"
#include "support/naive_chords.hpp"
#include "support/naive_clicks.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr SearchLimits kNoHurry{.time = Seconds(1e300)};

/// Sides are drawn from the two ranges, and the density from 5% to 40%.
Board seeded_board(int least_width, int most_width, int least_height, int most_height, int seed) {
  Random random(seed);
  const std::int64_t width = random.between(least_width, most_width);
  const std::int64_t height = random.between(least_height, most_height);
  const double density = static_cast<double>(random.between(5, 40)) / 100;
  return random_board(width, height, density, random.bits());
}

SearchLimits with_sweep_bytes(const Board& board, std::int64_t bytes) {
  Budget unlimited;
  return {kNoHurry.time, chords::search_bytes(BorderedCells(board, unlimited)) + bytes};
}

/// The result, after checking all that must hold whether it is proven or not.
Optimum checked(const Board& board, const SearchLimits& limits) {
  Optimum optimum = optimal_clicks(board, limits);
  const Analysis analysis = analyze(board);
  EXPECT_EQ(replay(board, optimum.plan), "won") << text_of(board);
  EXPECT_EQ(std::ssize(optimum.plan), optimum.clicks);
  EXPECT_LE(optimum.lower_bound, optimum.clicks) << text_of(board);
  EXPECT_LE(optimum.clicks, analysis.zini_8way.value_or(analysis.bbbv)) << text_of(board);
  return optimum;
}

std::int64_t proven_clicks(const Board& board) {
  const Optimum optimum = checked(board, kNoHurry);
  EXPECT_TRUE(optimum.proven()) << text_of(board);
  return optimum.clicks;
}

TEST(Analyze, MatchesTheNaiveTwin) {
  std::vector<Board> boards = awkward_boards(13, 9, 1);
  for (int seed = 0; seed < 400; ++seed) boards.push_back(seeded_board(1, 16, 1, 16, seed));
  for (const auto& [width, height] : {std::pair(0, 0), {0, 3}, {3, 0}, {256, 3}, {2, 256}, {65, 17}})
    boards.push_back(random_board(width, height, 0.2, 1));
  for (const Board& board : boards)
    ASSERT_EQ(figures_of(analyze(board)), figures_of(naive_analysis(board))) << text_of(board);
}

TEST(Analyze, LeavesZiniOutPastItsLimit) {
  for (const int way : {0, 4}) {
    const Board board = turned(random_board(kMaxZiniSide + 1, 3, 0.2, 1), way);
    Analysis expected = naive_analysis(board);
    expected.zini = expected.human_zini = expected.zini_8way = std::nullopt;
    EXPECT_EQ(figures_of(analyze(board)), figures_of(expected));
  }
}

TEST(Replay, RefusesWhatTheRulesForbid) {
  const Board board = board_of("*../...");
  const Click open{Action::kOpen, {1, 0}}, flag{Action::kFlag, {0, 0}}, chord{Action::kChord, {1, 0}};
  EXPECT_EQ(replay(board, std::vector{open, flag, chord}), "won");
  EXPECT_EQ(replay(board, std::vector{open, flag}), "safe cells are left");
  EXPECT_EQ(replay(board, std::vector{open, chord}), "click 1 is illegal or idle");
  EXPECT_EQ(replay(board, std::vector{flag, chord}), "click 1 is illegal or idle");
  EXPECT_EQ(replay(board, std::vector{Click{Action::kOpen, {0, 0}}}), "click 0 is illegal or idle");
}

TEST(Optimum, EqualsASearchOverLiteralMoves) {
  std::vector<Board> boards{Board{}, Board{BitGrid(0, 4)}};
  for (unsigned mines = 0; mines < 512; ++mines) boards.push_back(numbered_board(3, 3, mines));
  for (int seed = 0; seed < 60; ++seed) boards.push_back(seeded_board(3, 4, 4, 4, seed));
  for (const Board& board : boards)
    ASSERT_EQ(proven_clicks(board), optimum_by_moves(board)) << text_of(board);
}

TEST(Optimum, EqualsASweepThatPrunesNothing) {
  std::vector<Board> boards = awkward_boards(6, 15, 1);
  for (int seed = 0; seed < 2000; ++seed) boards.push_back(seeded_board(1, 5, 4, 16, seed));
  for (int seed = 0; seed < 60; ++seed) boards.push_back(seeded_board(6, 7, 7, 12, seed));
  for (const Board& board : boards)
    ASSERT_EQ(proven_clicks(board), optimum_by_plain_sweep(board)) << text_of(board);
}

// A turned board is swept in another order, so a rule that drops too much strikes elsewhere.
TEST(Optimum, IsTheSameOnATurnedBoard) {
  std::vector<Board> boards = awkward_boards(12, 14, 1);
  for (int seed = 0; seed < 600; ++seed) boards.push_back(seeded_board(10, 22, 10, 22, seed));
  for (std::size_t i = 0; i < boards.size(); ++i)
    ASSERT_EQ(proven_clicks(boards[i]), proven_clicks(turned(boards[i], 1 + i % 7))) << text_of(boards[i]);
}

TEST(Optimum, ProvesLargeBoardsThatAreSparseOrNarrow) {
  for (const Board& board :
       {random_board(300, 300, 0.07, 1), random_board(70, 70, 0.12, 1), random_board(9, 700, 0.2, 1)})
    EXPECT_EQ(proven_clicks(board), proven_clicks(turned(board, 5)));
}

TEST(Optimum, HasOnePlanOnEveryInstructionSet) {
  const Board board = random_board(24, 24, 0.22, 1);
  const Optimum first = checked(board, kNoHurry);
  EXPECT_LT(first.clicks, analyze(board).zini_8way);
  on_every_simd([&] { EXPECT_EQ(optimal_clicks(board, kNoHurry).plan, first.plan); });
}

TEST(Rules, EachKeepsTheBestSavingOfTangledProblems) {
  Budget budget;
  for (int seed = 0; seed < 6000; ++seed) {
    const chords::Problem problem = random_problem(seed);
    std::vector<int> all(problem.size());
    std::iota(all.begin(), all.end(), 0);
    const int best = best_saving(problem, all);

    ASSERT_EQ(best_saving(problem, chords::useful_chords(problem, budget)), best) << "reduce " << seed;

    const Lists parts = chords::independent_parts(problem, all, budget);
    int total = 0;
    for (int part = 0; part < parts.size(); ++part) total += best_saving(problem, parts[part]);
    ASSERT_EQ(total, best) << "split " << seed;

    const chords::Solution solution = chords::sweep(problem, all, 1 << 30, budget).value();
    ASSERT_EQ(solution.saving, best) << "sweep " << seed;
    ASSERT_EQ(chords::saving_of(problem, solution.choice, budget), best) << "sweep " << seed;

    chords::Bounds bounds{{chords::Choice(problem.size())}, chords::rough_most_saving(problem, budget)};
    chords::tighten_by_bands(problem, 2 + seed % 7, bounds, 1 << 30, budget);
    ASSERT_EQ(chords::saving_of(problem, bounds.best.choice, budget), bounds.best.saving) << "bands " << seed;
    ASSERT_GE(bounds.most_saving, best) << "bands " << seed;
  }
}

TEST(Bands, EncloseTheOptimum) {
  Budget budget;
  for (int seed = 0; seed < 300; ++seed) {
    const Board board = seeded_board(6, 18, 6, 18, seed);
    const BorderedCells cells(board, budget);
    const chords::Problem problem = chords::problem_of(cells, budget);
    if (problem.size() == 0) continue;
    const std::int64_t saving = cells.bbbv - proven_clicks(board);
    chords::Bounds bounds{{chords::Choice(problem.size())}, chords::rough_most_saving(problem, budget)};
    for (const int thickness : {1 + seed % 4, 5 + seed % 6, 18}) {
      const int before = bounds.best.saving;
      chords::tighten_by_bands(problem, thickness, bounds, 1 << 30, budget);
      ASSERT_EQ(bounds.best.saving, chords::saving_of(problem, bounds.best.choice, budget)) << seed;
      ASSERT_GE(bounds.best.saving, before) << seed;
      ASSERT_LE(bounds.best.saving, saving) << seed;
      ASSERT_GE(bounds.most_saving, saving) << seed;
    }
    ASSERT_TRUE(bounds.meet()) << seed;
  }
}

TEST(Limits, LeaveTheOptimumBetweenTheBounds) {
  const Board board = random_board(30, 30, 0.22, 3);
  const Optimum whole = checked(board, kNoHurry);
  std::vector<SearchLimits> limits{{.time = Seconds(0)}, {.memory_bytes = 0}};
  for (const SearchLimits& none : limits) EXPECT_FALSE(optimal_clicks(board, none).proven());
  for (int power = 0; power < 10; ++power) {
    limits.push_back({.time = Seconds(1e-4 * (1 << power))});
    limits.push_back(with_sweep_bytes(board, 2048 << power));
  }
  for (const SearchLimits& some : limits) {
    const Optimum optimum = checked(board, some);
    EXPECT_LE(optimum.lower_bound, whole.clicks);
    EXPECT_GE(optimum.clicks, whole.clicks);
  }
}

TEST(Limits, GiveCloseBoundsOnABoardTooWideToProve) {
  const Board board = random_board(80, 80, 0.2, 1);
  const Optimum optimum = checked(board, with_sweep_bytes(board, 200'000));
  EXPECT_FALSE(optimum.proven());
  EXPECT_LT(optimum.clicks, analyze(board).zini_8way);
  EXPECT_GT(optimum.lower_bound, optimum.clicks * 2 / 3);
}

TEST(Limits, FallBackOnGreedyAndThenOnPlainClicks) {
  const Board board = random_board(300, 40, 0.2, 1);
  EXPECT_LT(checked(board, {.time = kNoHurry.time, .memory_bytes = 1 << 20}).clicks,
            min_clicks(board) * 3 / 4);
  EXPECT_EQ(checked(board, {.memory_bytes = 1 << 10}).plan, click_plan(board));
  EXPECT_FALSE(checked(board, {.time = Seconds(0)}).proven());
}

TEST(Limits, MustNotBeNegative) {
  EXPECT_EQ(error_of([] { return optimal_clicks({}, {.time = Seconds(-1)}); }),
            "expected a time limit of 0 seconds or more, found -1");
  EXPECT_NE(error_of([] { return optimal_clicks({}, {.time = Seconds(std::nan(""))}); }), "no error");
  EXPECT_EQ(error_of([] { return optimal_clicks({}, {.memory_bytes = -1}); }),
            "expected a memory limit of 0 bytes or more, found -1");
}

TEST(Optimum, StopsWhenProgressThrows) {
  int calls = 0;
  const Execution execution{.progress = [&](std::int64_t, std::int64_t) {
    if (++calls == 5) throw Error("cancelled");
  }};
  EXPECT_EQ(error_of([&] { return optimal_clicks(random_board(200, 200, 0.2, 1), {}, execution); }),
            "cancelled");
}

}  // namespace
}  // namespace floodfront::test
