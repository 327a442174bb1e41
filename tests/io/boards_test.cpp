#include <gtest/gtest.h>

#include <string>

#include "base/text.hpp"
#include "io/boards/links/pttacg.hpp"
#include "io/boards/links/sha1.hpp"
#include "io/boards/mbf.hpp"
#include "support/board_files.hpp"
#include "support/shared_data.hpp"

namespace floodfront::test {
namespace {

std::string sha1_of(std::string_view prefix, std::string_view suffix = "") {
  Sha1 hash;
  for (const char byte : prefix) hash.add(byte);
  std::string hex;
  for (const std::uint8_t byte : hash.digest_with(suffix)) hex += formatted("{:02x}", byte);
  return hex;
}

TEST(Sha1, GivesTheVectorsOfFips180) {
  EXPECT_EQ(sha1_of(""), "da39a3ee5e6b4b0d3255bfef95601890afd80709");
  EXPECT_EQ(sha1_of("ab", "c"), "a9993e364706816aba3e25717850c26c9cd0d89d");
  EXPECT_EQ(sha1_of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
            "84983e441c3bd26ebaae4aa1f95129e5e54670f1");
  EXPECT_EQ(sha1_of(std::string(1'000'000, 'a')), "34aa973cd4c4daa4f61eeb2bdbad27316534016f");
}

TEST(BoardWriters, WriteMinesInReadingOrder) {
  Board board{BitGrid(4, 3)};
  board.mines.set(0, 2);
  board.mines.set(3, 0);
  EXPECT_EQ(pttacg_of(board), "b=43&m=220");
  EXPECT_EQ(mbf_of(board), std::string("\4\3\0\2\3\0\0\2", 8));
}

TEST(BoardWriters, PadBothSidesOfAPttacgSize) {
  EXPECT_TRUE(pttacg_of({BitGrid(5, 100)}).starts_with("b=005100&"));
  EXPECT_TRUE(pttacg_of({BitGrid(11, 4)}).starts_with("b=1104&"));
  EXPECT_TRUE(pttacg_of({BitGrid(16, 30)}).starts_with("b=1630&"));
  EXPECT_TRUE(pttacg_of({BitGrid(30, 16)}).starts_with("b=3&"));
}

TEST(BoardWriters, RefuseSizesThatTheFormatsCannotHold) {
  EXPECT_THROW(static_cast<void>(pttacg_of({BitGrid(kMaxPttacgSide + 1, 1)})), Error);
  EXPECT_THROW(static_cast<void>(pttacg_of({})), Error);
  EXPECT_THROW(static_cast<void>(mbf_of({BitGrid(1, kMaxMbfSide + 1)})), Error);
  EXPECT_THROW(static_cast<void>(mbf_of({})), Error);
  EXPECT_EQ(mbf_of({BitGrid(kMaxMbfSide, kMaxMbfSide, true)}).size(), 4 + 2 * 255 * 255);
}

TEST(BoardReaders, NeverMisreadAPrefixOfARealReplay) {
  const auto folder = shared_data("replays");
  if (!folder) GTEST_SKIP() << "the public data is not here";
  constexpr std::size_t kPastEveryLayout = 2400;
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
    if (entry.path().extension() == ".tsv") continue;
    Input input = Input::open(entry.path());
    EXPECT_EQ(first_misread_prefix(input.name(), input.rest(1 << 20, "a replay"), kPastEveryLayout), -1)
        << input.name();
    ++files;
  }
  EXPECT_GT(files, 0);
}

}  // namespace
}  // namespace floodfront::test
