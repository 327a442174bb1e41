#include "floodfront/sampling.hpp"

#include <gtest/gtest.h>

#include <set>
#include <stdexcept>
#include <thread>

#include "base/random.hpp"
#include "minesweeper/sampling/kernels.hpp"
#include "support/naive_clicks.hpp"
#include "support/naive_sampling.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using floodfront::random_board;

std::string describe(const RandomBoards& boards) {
  return (testing::Message() << boards.width << 'x' << boards.height << 'x' << boards.mines << " rule "
                             << static_cast<int>(boards.first_click) << " at " << boards.first_cell.x << ','
                             << boards.first_cell.y << " seed " << boards.seed)
      .GetString();
}

bool exists(const RandomBoards& boards) {
  return error_of([&] { return Recipe(boards); }) == "no error";
}

/// Compares the first and last board, and every board's 3BV, with the naive ones.
void expect_naive(const RandomBoards& boards, BoardRange range) {
  SCOPED_TRACE(describe(boards));
  std::vector<Board> naive;
  std::vector<std::uint32_t> expected;
  for (std::int64_t at = 0; at < range.count; ++at) {
    naive.push_back(naive_random_board(boards, range.start + at));
    expected.push_back(naive_min_clicks(naive.back()));
  }
  EXPECT_TRUE(is_allowed(naive.front(), boards));
  on_every_simd([&] {
    EXPECT_TRUE(random_board(boards, range.start) == naive.front()) << instruction_set();
    EXPECT_TRUE(random_board(boards, range.start + range.count - 1) == naive.back()) << instruction_set();
    std::vector<std::uint32_t> clicks(range.count);
    count_boards(Recipe(boards), range.start, clicks);
    EXPECT_EQ(clicks, expected) << instruction_set();
  });
}

// The known answers of Random123, the cipher's reference implementation.
TEST(Sampling, TheNaiveCipherIsThreefry) {
  EXPECT_EQ(naive_threefry({}, {}), (Block{0x9c6ca96a, 0xe17eae66, 0xfc10ecd4, 0x5256a7d8}));
  EXPECT_EQ(naive_threefry({0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344},
                           {0xa4093822, 0x299f31d0, 0x082efa98, 0xec4e6c89}),
            (Block{0x59cd1dbb, 0xb8879579, 0x86b5d00c, 0xac8b6d84}));
}

TEST(Sampling, EqualsTheDefinitionAtEverySizeAndDensity) {
  Random random(1);
  for (const std::int64_t width : {1, 2, 3, 8, 9, 16, 30, 31, 32, 33, 64, 65}) {
    for (const std::int64_t height : {1, 2, 3, 7, 16, 128, 129}) {
      for (const std::int64_t percent : {0, 3, 10, 21, 50, 85, 100}) {
        RandomBoards boards{width,
                            height,
                            width * height * percent / 100,
                            static_cast<FirstClick>(random.below(3)),
                            {random.below(width), random.below(height)},
                            random.bits()};
        while (!exists(boards)) --boards.mines;
        expect_naive(boards, {.start = random.below(kMaxBoards / 2), .count = height > 16 ? 2 : 19});
      }
    }
  }
}

TEST(Sampling, KeepsEveryFirstClickSafe) {
  for (const FirstClick rule : {FirstClick::kSafe, FirstClick::kOpening})
    for (std::int64_t cell = 0; cell < 35; ++cell)
      for (const std::int64_t mines : {12, 26})
        expect_naive({7, 5, mines, rule, {cell % 7, cell / 7}}, {0, 9});
}

// Sparse boards have islands within openings, and ground that winds far from the edge.
TEST(Sampling, CountsIslandsAndWindingGround) {
  for (const std::int64_t mines : {20, 60, 90, 130}) expect_naive({32, 32, mines}, {0, 500});
  expect_naive({}, {0, 2000});
}

// Only on a large board are enough draws turned down, against modulo bias, for a test to meet one.
TEST(Sampling, EqualsTheDefinitionOnALargeBoard) {
  const RandomBoards boards{1500, 1501, 30'000};
  EXPECT_TRUE(random_board(boards, 0) == naive_random_board(boards, 0));
}

TEST(Sampling, BoardNumbersCarryPast32Bits) {
  expect_naive({}, {.start = (std::int64_t{1} << 32) - 5, .count = 20});
  expect_naive({}, {.start = kMaxBoards - 3, .count = 3});
}

TEST(Sampling, EveryLayoutIsEquallyLikely) {
  for (const RandomBoards& boards : std::vector<RandomBoards>{{4, 4, 3},
                                                              {4, 3, 6},
                                                              {3, 4, 9},
                                                              {17, 1, 1},
                                                              {4, 3, 4, FirstClick::kSafe, {1, 1}},
                                                              {5, 4, 5, FirstClick::kOpening, {1, 1}},
                                                              {4, 4, 8, FirstClick::kOpening, {3, 2}}})
    EXPECT_LT(unevenness(boards, 200), 4) << describe(boards);
}

TEST(Sampling, SeedsShareNoBoards) {
  std::set<std::string> seen;
  for (const std::uint64_t seed : {0ULL, 1ULL, 2ULL, 1ULL << 32, 1ULL << 63})
    for (std::int64_t index = 0; index < 100; ++index)
      seen.insert(text_of(random_board({.seed = seed}, index)));
  EXPECT_EQ(seen.size(), 500U);
}

TEST(Sampling, RangesAddUpOnEveryRuntime) {
  for (const auto& [boards, count] : {std::pair{RandomBoards{9, 9, 10}, 20'000}, {{40, 40, 200}, 1400}}) {
    const Histogram expected = naive_sample(boards, {5, count});
    on_every_runtime([&](const Execution& execution) {
      Histogram sum = sample(boards, {5, 333}, execution);
      for (const auto& [clicks, times] : sample(boards, {338, count - 333}, execution)) sum[clicks] += times;
      EXPECT_EQ(sum, expected) << describe(boards);
    });
  }
  EXPECT_TRUE(sample({}, {7, 0}).empty());
}

TEST(Sampling, ReportsProgressOnTheCallingThreadAndCanBeCancelled) {
  const std::thread::id caller = std::this_thread::get_id();
  int calls = 0;
  const auto cancel = [&](std::int64_t done, std::int64_t total) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_LT(done, total);
    if (++calls % 3 == 0) throw std::domain_error("cancelled");
  };
  const Execution execution{.threads = 3, .progress = cancel};
  EXPECT_THROW(static_cast<void>(sample({}, {0, kMaxBoards}, execution)), std::domain_error);
  EXPECT_THROW(static_cast<void>(generate({}, {.most_bbbv = 5, .range = {0, kMaxBoards}}, execution)),
               std::domain_error);
}

TEST(Sampling, RefusesWhatDoesNotExist) {
  EXPECT_EQ(error_of([] { return random_board({}, -1); }), "expected a board number of 0 or more, found -1");
  EXPECT_EQ(error_of([] { return sample({}, {0, -1}); }), "expected a count of 0 or more, found -1");
  EXPECT_EQ(error_of([] { return generate({}, {.wanted = -1}); }), "expected a count of 0 or more, found -1");
  EXPECT_EQ(error_of([] { return generate({}, {.least_bbbv = 3, .most_bbbv = 2}); }),
            "expected the lower 3BV first, found 3 to 2");
  EXPECT_NE(error_of([] { return random_board({}, kMaxBoards); }), "no error");
}

TEST(Generate, GivesTheFirstBoardsThatFit) {
  const RandomBoards boards{9, 9, 10};
  const BoardRange range{.start = 11, .count = 40'000};
  std::vector<Board> fitting;
  for (std::int64_t index = range.start; index < range.start + range.count; ++index) {
    const Board board = random_board(boards, index);
    if (const std::int64_t clicks = min_clicks(board); clicks == 3 || clicks == 4) fitting.push_back(board);
  }
  ASSERT_GT(fitting.size(), 5U);
  on_every_runtime([&](const Execution& execution) {
    EXPECT_TRUE(generate(boards, {1'000'000, 3, 4, range}, execution) == fitting);
    EXPECT_TRUE(generate(boards, {5, 3, 4, range}, execution) ==
                std::vector(fitting.begin(), fitting.begin() + 5));
  });
  EXPECT_TRUE(generate(boards, {1, 72, 80, {0, kMaxBoards}}).empty());
}

TEST(Generate, CallsNoReachable3bvImpossible) {
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 9}, {2, 2}, {6, 2}, {3, 3}, {4, 3}}) {
    for (const FirstClick rule : {FirstClick::kNone, FirstClick::kSafe, FirstClick::kOpening}) {
      for (RandomBoards boards{width, height, 0, rule, {width / 2, 0}}; exists(boards); ++boards.mines) {
        const Histogram exact = exact_histogram(boards);
        EXPECT_LE(click_bounds(boards).least, exact.begin()->first) << describe(boards);
        EXPECT_GE(click_bounds(boards).most, exact.rbegin()->first) << describe(boards);
      }
    }
  }
  EXPECT_GE(click_bounds({30, 30, 100}).most, 800);  // a mine in the middle of each 3x3 block
}

}  // namespace
}  // namespace floodfront::test
