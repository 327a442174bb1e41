// The fast path and the threads. Layouts and messages are tested from outside, in cli/test_clicks.py.
#include "io/boards/read_boards.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "support/naive_clicks.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

// Each answer as "number:clicks ", and then the error.
std::string counts_of(const std::string& text, const Execution& execution = {}) {
  std::string counts;
  Input input = Input::of("in", text);
  const auto take = [&](BoardPosition position, std::int64_t clicks) {
    counts += formatted("{}:{} ", position.number, clicks);
  };
  const std::string error = error_of(
      [&] { count_clicks(input, recognise(input, Role::kBoards, "text"), {.execution = execution}, take); });
  return counts + error;
}

std::string expected_counts(const std::vector<Board>& boards, std::size_t count) {
  std::string counts;
  for (std::size_t i = 0; i < count; ++i) counts += formatted("{}:{} ", i + 1, min_clicks(boards[i], {1}));
  return counts;
}

std::string cases_of(const std::vector<Board>& boards, std::string_view line_end = "\n") {
  std::string text;
  for (const Board& board : boards)
    text += formatted("{}{}{}", board.width(), line_end, text_of(board, line_end));
  return text;
}

std::int64_t line_at(const std::string& text, std::size_t at) {
  return 1 + std::count(text.data(), text.data() + at, '\n');
}

TEST(BoardText, ReadsAndCountsAwkwardBoardsOfChangingWidths) {
  std::vector<Board> boards;
  for (const int side : {129, 1, 2, 7, 8, 9, 63, 64, 65, 128, 3})
    for (Board& board : awkward_boards(side, side, side)) boards.push_back(std::move(board));
  for (const std::string_view line_end : {"\n", "\r\n", " \n", "\r"}) {
    const std::string text = formatted("{}\n{}", boards.size(), cases_of(boards, line_end));
    on_every_simd([&] {
      std::vector<Board> read;
      Input input = Input::of("in", text);
      read_boards(input, Format::kJudgeCases, {},
                  [&](BoardPosition, Board board) { read.push_back(std::move(board)); });
      EXPECT_TRUE(read == boards);
      EXPECT_EQ(counts_of(text), expected_counts(boards, boards.size()) + "no error");
    });
  }
}

TEST(BoardText, NoByteOfARowEscapesTheCheck) {
  for (const int width : {1, 63, 64, 65, 130})
    for (const std::string_view line_end : {"\n", "\r\n"}) {
      const std::string text = text_of(random_board(width, 6, 0.5, width), line_end);
      const std::size_t line_bytes = width + line_end.size();
      on_every_simd([&] {
        for (std::size_t x = 0; x < line_bytes; ++x)
          for (const char foreign : {'+', '\0', '\xAE'}) {
            std::string damaged = text;
            damaged[4 * line_bytes + x] = foreign;
            const std::string counts = counts_of(damaged);
            // Without its line feed, a carriage return still ends the line.
            const std::string place = x > static_cast<std::size_t>(width) ? "6:1" : formatted("5:{}", x + 1);
            ASSERT_TRUE(counts.starts_with("in:" + place + ": expected a mine")) << counts;
          }
      });
    }
}

TEST(BoardText, ThreadsShareALargeBoard) {
  const std::vector<Board> boards{random_board(2200, 2200, 0.05, 1), random_board(2200, 2200, 0.08, 2)};
  const std::string expected = expected_counts(boards, 2) + "no error";
  const std::string judge = "2\n" + cases_of(boards, "\r\n");
  const std::string bare = text_of(boards[0]) + "\n" + text_of(boards[1]);
  for (const int threads : {1, 2, 7}) {
    EXPECT_EQ(counts_of(judge, {threads}), expected);
    EXPECT_EQ(counts_of(bare, {threads}), expected);
  }

  for (const std::size_t y : {480, 1333, 1338, 2199}) {
    std::string text = bare;
    text[y * 2201 + 7] = '?';
    EXPECT_TRUE(counts_of(text, {7}).starts_with(formatted("in:{}:8: expected a mine", y + 1)));
    EXPECT_EQ(counts_of(std::string(bare).insert(y * 2201, " "), {2}), expected);
  }
}

class ManyCases : public testing::Test {
 protected:
  ManyCases() {
    for (int i = 0; i < 9000; ++i) {
      const int side = i == 4000 ? 1100 : 1 + i % 29;
      boards_.push_back(random_board(side, side, 0.1, i));
    }
    cases_ = cases_of(boards_);
  }

  std::vector<Board> boards_;
  std::string cases_;
};

TEST_F(ManyCases, ThreadsKeepTheirOrder) {
  const std::string expected = expected_counts(boards_, boards_.size());
  on_every_runtime([&](const Execution& execution) {
    EXPECT_EQ(counts_of("9000\n" + cases_, execution), expected + "no error");
  });
  const std::string missing =
      formatted("in:{}:1: expected the size of case 9001", line_at(cases_, cases_.size()) + 1);
  EXPECT_TRUE(counts_of("9001\n" + cases_, {2}).starts_with(expected + missing));
}

TEST_F(ManyCases, ThreadsStopAtTheDeclaredNumber) {
  const std::string counts = counts_of("6000\n" + cases_, {2});
  EXPECT_TRUE(counts.starts_with(expected_counts(boards_, 6000) + "in:"));
  EXPECT_TRUE(counts.ends_with("expected the end of the input after 6,000 cases, found '27'"));
}

TEST_F(ManyCases, ThreadsLeaveFaultsAndOdditiesToTheReader) {
  for (const std::size_t near : {100, 524288, 3500000}) {
    const std::size_t header = cases_.find("\n5\n", near) + 1;
    for (const std::string inserted : {"....\n", "\n", "?"}) {
      const std::string text = "9000\n" + std::string(cases_).insert(header, inserted);
      const std::string counts = counts_of(text, {1});
      EXPECT_EQ(counts_of(text, {7}), counts);
      EXPECT_EQ(counts.find(formatted("in:{}:1:", line_at(cases_, header) + 1)) == std::string::npos,
                inserted == "\n");
    }
  }
}

}  // namespace
}  // namespace floodfront::test
