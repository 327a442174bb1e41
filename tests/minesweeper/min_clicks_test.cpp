#include <gtest/gtest.h>

#include <thread>

#include "floodfront/minesweeper.hpp"
#include "minesweeper/clicks/click_counter.hpp"
#include "minesweeper/regions.hpp"
#include "support/naive_clicks.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

void expect_naive_count(const Board& board) {
  const std::int64_t expected = naive_min_clicks(board);
  on_every_runtime([&](const Execution& execution) {
    ASSERT_EQ(min_clicks(board, execution), expected)
        << board.width() << "x" << board.height() << " on " << instruction_set() << ", " << execution.threads
        << " threads\n"
        << (board.mines.cells() < 2000 ? text_of(board) : "");
  });
}

TEST(MinClicks, KnownBoards) {
  for (const auto& [rows, clicks] : {std::pair{".", 1},
                                     {"*", 0},
                                     {"*.", 1},
                                     {".../.*./...", 8},
                                     {"*../.../..*", 2},
                                     {"...../...../..*../...../.....", 1},
                                     {"..*../..*../*****/..*../..*..", 4}}) {
    EXPECT_EQ(min_clicks(board_of(rows)), clicks) << rows;
    EXPECT_EQ(naive_min_clicks(board_of(rows)), clicks) << rows;
  }
}

TEST(MinClicks, BoardsWithoutCellsNeedNone) {
  for (const Board& board : {Board{}, Board{BitGrid(0, 9)}, Board{BitGrid(9, 0)}}) {
    EXPECT_EQ(min_clicks(board), 0);
    EXPECT_TRUE(click_plan(board).empty());
  }
}

TEST(MinClicks, EveryBoardUpToFourByFour) {
  for (int width = 1; width <= 4; ++width)
    for (int height = 1; height <= 4; ++height)
      for (std::uint64_t mines = 0; mines >> (width * height) == 0; ++mines) {
        const Board board = numbered_board(width, height, mines);
        const std::vector<Click> plan = naive_click_plan(board);
        ASSERT_TRUE(click_plan(board) == plan) << text_of(board);
        on_every_simd([&] { ASSERT_EQ(min_clicks(board), std::ssize(plan)) << text_of(board); });
      }
}

TEST(MinClicks, AwkwardBoardsAroundWordAndVectorWidths) {
  for (const int width : {1, 2, 7, 8, 9, 62, 63, 64, 65, 127, 128, 129, 255, 256, 511, 512, 513})
    for (const int height : {1, 5, 41})
      for (const Board& board : awkward_boards(width, height, width * height)) {
        expect_naive_count(board);
        ASSERT_TRUE(click_plan(board) == naive_click_plan(board)) << text_of(board);
      }
}

TEST(MinClicks, AwkwardBoardsOfSeveralBands) {
  for (const auto& [width, height] : {std::pair{11, 16400}, {704, 690}})
    for (const Board& board : awkward_boards(width, height, 1)) {
      const std::int64_t expected = naive_min_clicks(board);
      on_every_simd([&] { ASSERT_EQ(min_clicks(board), expected); });
    }
}

// The naive search is slow at sizes that threads share, so the union-find of plans stands in for it.
std::int64_t planned_clicks(const Board& board) {
  const BitGrid zeros = zeros_of(board);
  return std::ssize(component_starts(zeros)) + lone_cells_of(board, zeros).count();
}

TEST(MinClicks, AwkwardBoardsOfSeveralStrips) {
  for (const auto& [width, height] : {std::pair{13, 50000}, {512, 3700}})
    for (const Board& board : awkward_boards(width, height, 2))
      ASSERT_EQ(min_clicks(board, {.threads = 7}), planned_clicks(board));
}

TEST(MinClicks, LargeRandomBoardsOnEveryRuntime) {
  for (const auto& [width, height] : {std::pair{64, 58000}, {2750, 2750}, {29000, 75}}) {
    const Board board = random_board(width, height, 0.06, 5);
    const std::int64_t expected = planned_clicks(board);
    on_every_runtime([&](const Execution& execution) { ASSERT_EQ(min_clicks(board, execution), expected); });
  }
}

TEST(MinClicks, ReportsProgressOnTheCallingThreadAndCanBeCancelled) {
  const Board board = random_board(2000, 2000, 0.1, 3);
  for (const int threads : {1, 7}) {
    std::int64_t last = 0;
    const auto watch = [&, caller = std::this_thread::get_id()](std::int64_t done, std::int64_t total) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_GE(done, last);
      EXPECT_EQ(total, 2000);
      last = done;
    };
    EXPECT_EQ(min_clicks(board, {threads, watch}), min_clicks(board));
    EXPECT_TRUE(threads > 1 || last == 2000);
  }
  const auto cancel = [](std::int64_t, std::int64_t) { throw Error("stop"); };
  EXPECT_EQ(error_of([&] { return min_clicks(board, {1, cancel}); }), "stop");
  EXPECT_EQ(error_of([&] { return min_clicks(board_of("."), {-1}); }),
            "expected 0 to 1024 threads, found -1");
}

TEST(ClickCounter, GoesOnFromTheFirstMissingRowOfItsStrips) {
  const Board board = random_board(13, 50000, 0.04, 4);
  const std::int64_t expected = naive_min_clicks(board);
  const auto fill = [&](const RowSpace& space, std::int64_t y, std::int64_t end) {
    const std::int64_t rows = std::clamp<std::int64_t>(end - y, 0, space.rows);
    std::copy_n(board.mines.row(y).data(), rows, space.words);
    return rows;
  };
  ClickCounter counter;
  for (const std::int64_t missing : {0, 3, 16656, 16657, 16658, 16665, 16666, 16667, 33333, 33340, 49999}) {
    counter.start(board.width());
    std::int64_t y = counter.add_strips(board.height(), {.threads = 3}, [&](std::int64_t first) {
      return [&, first](const RowSpace& space) mutable {
        const std::int64_t rows = fill(space, first, first <= missing ? missing : board.height());
        first += rows;
        return rows;
      };
    });
    ASSERT_EQ(y, missing);
    while (y < board.height()) {
      const std::int64_t rows = fill(counter.space(board.height() - y), y, board.height());
      counter.add(rows);
      y += rows;
    }
    EXPECT_EQ(counter.finish(), expected) << missing;
  }
}

}  // namespace
}  // namespace floodfront::test
