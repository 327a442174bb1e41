// The rules of docs/formats.md, a row each.
#include "io/recognise.hpp"

#include <gtest/gtest.h>

#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using namespace std::string_view_literals;
using enum Format;

Format format_of(std::string_view bytes, Role role, const std::string& name = "in") {
  Input input = Input::of(name, bytes);
  const Format format = recognise(input, role);
  EXPECT_EQ(input.peek(bytes.size()), bytes);
  return format;
}

TEST(Recogniser, FollowsItsTable) {
  const std::vector<std::tuple<std::string_view, Role, Format>> rows{
      {"\4\3\0\1\0\0"sv, Role::kBoards, kMbf},
      {"\x89PNG\r\n\x1A\n", Role::kBoardsOrGame, kPng},
      {"II*\0"sv, Role::kSources, kTiff},
      {"\x93NUMPY", Role::kGame, kNpy},
      {"SAVEFILE:41:", Role::kBoards, kTathamSave},
      {"Width: 2\n", Role::kBoards, kRawvf},
      {"2024\nb=43&m=g20\n", Role::kBoards, kLinks},
      {"04 03 00 01 00 00", Role::kBoards, kHexMbf},
      {"04 03 00 01 00 00", Role::kMap, kNumbers},
      {"P1 1 1 0", Role::kMap, kNetpbm},
      {"type octile\n", Role::kGame, kMovingAi},
      {"1\n1\n.\n", Role::kBoardsOrGame, kJudgeCases},
      {"10\n10\n**********\n", Role::kBoards, kJudgeCases},
      {"10\n2\n..\n..\n", Role::kBoards, kJudgeCases},
      {"10\n10\n01\n", Role::kBoards, kBoardGrids},
      {"111\n1*1\n111\n", Role::kBoards, kBoardGrids},
      {"1 1 1\n0 1 0\n", Role::kBoardsOrGame, kBoardGrids},
      {"1.#\n", Role::kSources, kDrawing},
      {"1 . #\n", Role::kSources, kDrawing},
      {"0110\n", Role::kMap, kNumbers},
      {"x,y\n1,2\n", Role::kSources, kPoints},
      {"1,2,3,4,5\n", Role::kSources, kPoints},
      {"1,2,3,4,5,6\n", Role::kSources, kNumbers},
  };
  for (const auto& [bytes, role, format] : rows) EXPECT_EQ(format_of(bytes, role), format) << bytes;
  EXPECT_EQ(format_of("0403", Role::kBoards, "cut.MBF"), kHexMbf);
}

TEST(Recogniser, HasOneOpinionOfAJudgesGame) {
  for (const Role role : {Role::kBoards, Role::kGame, Role::kBoardsOrGame, Role::kMap, Role::kSources})
    for (const std::string_view game : {"1 1 1\n1\n1\n", "1 3 3\n1 1 1\n123\n", "1 2 2\n1 1\n1 2\n"})
      EXPECT_EQ(format_of(game, role), kJudgeGame) << game;
  // Only where a grid is wanted are three rows of three one.
  EXPECT_EQ(format_of("1 3 3\n1 1 1\n1 2 3\n", Role::kBoardsOrGame), kJudgeGame);
  EXPECT_EQ(format_of("1 3 3\n1 1 1\n1 2 3\n", Role::kMap), kNumbers);
}

TEST(Recogniser, RefusesWhatNoReaderTakes) {
  EXPECT_EQ(error_of([] { format_of("GIF89a", Role::kMap); }), "in: expected a map, found a GIF image");
  EXPECT_EQ(error_of([] { format_of("\1\2\3", Role::kSources); }),
            "in: expected sources, found binary data in no known format");
}

}  // namespace
}  // namespace floodfront::test
