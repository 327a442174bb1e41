#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

#include "base/memory.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "floodfront/grid.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

TEST(BitGrid, PacksAndCountsLikeALoopOverCells) {
  on_every_simd([] {
    Random random(1);
    for (const int width : {0, 1, 15, 63, 64, 65, 128, 200}) {
      std::vector<std::uint8_t> bytes(3 * width);
      BitGrid expected(width, 3);
      std::int64_t set = 0;
      for (int cell = 0; cell < 3 * width; ++cell) {
        bytes[cell] = random.chance(0.5) ? 0 : static_cast<std::uint8_t>(random.between(1, 255));
        expected.set(cell % width, cell / width, bytes[cell] != 0);
        set += bytes[cell] != 0 ? 1 : 0;
      }
      EXPECT_EQ(BitGrid::from_bytes(width, 3, bytes), expected);
      EXPECT_EQ(expected.count(), set);
    }
  });
}

TEST(BitGrid, KeepsTheBitsPastARowClear) {
  EXPECT_EQ(BitGrid(65, 2, true).count(), 130);
  EXPECT_EQ(BitGrid::from_words(3, 2, {~0ULL, ~0ULL}), BitGrid(3, 2, true));
}

TEST(BitGrid, RefusesWhatDoesNotFit) {
  EXPECT_EQ(error_of([] { return BitGrid(-1, 2); }), "a grid of -1x2 cells has a negative side");
  EXPECT_EQ(error_of([] { return BitGrid(kMaxSide + 1, 1); }),
            "a grid of 16777217x1 cells is past the limit of 16,777,216 cells a side");
  EXPECT_EQ(error_of([] { return BitGrid(65536, 65537); }),
            "a grid of 65536x65537 cells is past the limit of 4,294,967,296 cells");
  EXPECT_EQ(error_of([] { return BitGrid::from_words(65, 1, {0}); }), "a 65x1 grid takes 2 words, not 1");
  EXPECT_EQ(error_of([] { return BitGrid::from_bytes(2, 1, {}); }), "a 2x1 grid takes 2 bytes, not 0");
  EXPECT_EQ(error_of([] { return BitGrid(2, 2).get(2, 0); }), "cell x=2, y=0 is outside the 2x2 grid");
}

TEST(Error, GivesAsMuchOfThePlaceAsIsKnown) {
  EXPECT_STREQ(Error("why").what(), "why");
  EXPECT_STREQ(Error({.file = "a", .line = 2, .column = 3}, "why").what(), "a:2:3: why");
  EXPECT_STREQ(Error({.file = "a\x1b", .byte = 0}, "why").what(), "a\\x1b: byte 0: why");
}

TEST(Text, EscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("지뢰 é"), "지뢰 é");
  EXPECT_EQ(printable("\x1b[2J\n\x7f"), "\\x1b[2J\\x0a\\x7f");
  EXPECT_EQ(printable("\xc2\x9b"), "\\xc2\\x9b");
  EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae'}), "\\xe2\\x80\\xae");
  EXPECT_EQ(printable("\xe0\x80\x9b \xed\xa0\x80 \xea\xb0"), "\\xe0\\x80\\x9b \\xed\\xa0\\x80 \\xea\\xb0");
  EXPECT_EQ(in_quotes(std::string(41, 'a')), formatted("'{}'...", std::string(40, 'a')));
}

TEST(Text, GroupsDigits) {
  EXPECT_EQ(with_commas(-123456), "-123,456");
  EXPECT_EQ(counted(1000, "row"), "1,000 rows");
  EXPECT_EQ(counted(1, "row"), "1 row");
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random(0).bits(), 0xE220A8397B1DCDAF); }

TEST(Memory, ZeroedArraysAreWholeAroundTheHugePageSize) {
  for (const std::size_t size : {1U, (1U << 20) - 1, 1U << 20, (3U << 20) - 1, 3U << 20}) {
    ZeroedArray<std::uint8_t> array(size);
    EXPECT_EQ(std::count(array.data(), array.data() + size, 0), size);
  }
}

TEST(Memory, ZeroedArraysStartOnACacheLine) {
  std::vector<ZeroedArray<std::uint8_t>> arrays;
  for (std::size_t size = 0; size < 200; ++size)
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(arrays.emplace_back(size).data()) % 64, 0U) << size;
}

TEST(Threads, RunEveryTaskOnceWithWorkerZeroOnTheCallingThread) {
  std::vector<std::atomic<int>> runs(1000);
  const std::thread::id caller = std::this_thread::get_id();
  parallel_for(1000, 7, [&](std::int64_t task, int worker) {
    ++runs[task];
    EXPECT_EQ(worker == 0, std::this_thread::get_id() == caller);
  });
  for (const std::atomic<int>& count : runs) EXPECT_EQ(count, 1);
}

TEST(Threads, RethrowTheFailureOfTheLowestTask) {
  const auto fail_from_ten = [](std::int64_t task, int /*worker*/) {
    if (task >= 10) throw Error(std::to_string(task));
  };
  EXPECT_EQ(error_of([&] { parallel_for(1000, 7, fail_from_ten); }), "10");
  EXPECT_EQ(error_of([] { return thread_count({.threads = -1}); }), "expected 0 to 1024 threads, found -1");
}

TEST(Simd, RunsTheKernelOfTheChosenSet) {
  using Kernel = int (*)();
  on_every_simd([] {
    const Kernel kernel = choose_kernel(
        +[] { return 0; }, [] { return 1; }, [] { return 2; }, [] { return 3; }, [] { return 4; },
        [] { return 5; });
    EXPECT_EQ((std::array{"scalar", "sse4", "avx2", "avx512", "neon", "wasm"}.at(kernel())),
              instruction_set());
  });
#if defined(__x86_64__) || defined(__aarch64__)
  EXPECT_NE(supported_simd().front(), Simd::kScalar);
#endif
}

}  // namespace
}  // namespace floodfront::test
