// Lines of text in, JSON out, and the judges' games.
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "io/games/judge_game.hpp"
#include "io/text/json.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"
#include "support/games.hpp"
#include "support/runtimes.hpp"

namespace floodfront::test {
namespace {

using namespace std::string_view_literals;

std::string joined_lines(std::string_view bytes) {
  Input input = Input::of("text", bytes);
  Lines lines(input);
  std::string joined;
  while (const auto line = lines.next()) joined.append(*line).append("|");
  return joined;
}

TEST(Lines, EndInAnyWay) {
  EXPECT_EQ(joined_lines("a\nb\r\nc\rd\r\r\n\ne"), "a|b|c|d||e|");
  EXPECT_EQ(joined_lines("a\r\n\x1A"), "a|");
  EXPECT_EQ(joined_lines(""), "");
}

TEST(Lines, KeepALineEndWholeAcrossTheWindowsEdge) {
  for (std::size_t length = (128 << 10) - 4; length <= (128 << 10) + 1; ++length)
    EXPECT_EQ(joined_lines(std::string(length, 'a') + "\r\nb").substr(length), "|b|");
}

TEST(Lines, ComeInAnyUnicodeEncoding) {
  EXPECT_EQ(joined_lines("\xEF\xBB\xBF"
                         "1\n"),
            "1|");
  EXPECT_EQ(joined_lines("\xFF\xFE"
                         "1\0\r\0\n\0\x00\xAC\x3D\xD8\xA3\xDC"sv),
            "1|가💣|");
  EXPECT_EQ(joined_lines("\0"
                         "1\0\n\0"
                         "2"sv),
            "1|2|");
  EXPECT_EQ(joined_lines("\xFF\xFE\0\0"
                         "1\0\0\0"sv),
            "1|");
  EXPECT_EQ(joined_lines("1\0\n\0\x3D\xD8"
                         "2"sv),
            "1|\xEF\xBF\xBD\xEF\xBF\xBD|");
}

TEST(Lines, ParseWholeNumbersOnly) {
  EXPECT_EQ(parse_integer("010"), 10);
  EXPECT_EQ(parse_integer("+7"), 7);
  for (const char* text : {"", "+-1", "1.0", "0x10", "9223372036854775808", " 1"})
    EXPECT_EQ(parse_integer(text), std::nullopt);
}

TEST(Json, IsPlainAsciiForAnyBytes) {
  EXPECT_EQ(json_of(JsonObject()
                        .add("text", "\x1b\xff&\"가")
                        .add("list", JsonArray().add(1).add(true).add(std::optional<int>()))),
            R"({"text": "\u001b\ufffd&\"\uac00", "list": [1, true, null]})");
}

// Every path of the reader against `game_of`: clean rows, bands of them on threads, and loose ones.
void expect_read_like_game_of(int width, int height, int loose_row) {
  Random random(width);
  std::string picture;
  std::string text = formatted("{} {} 9\n1 1 1 1 1 1 1 1 1\n", height, width);
  for (int y = 0; y < height; ++y) {
    std::string row(width, '.');
    for (int marks = std::min(width, 40); marks > 0; --marks)
      row[random.below(width)] = "###1129"[random.below(7)];
    picture.append(y == 0 ? "" : "/").append(row);
    text.append(y == loose_row ? " " : "").append(row).append(width % 2 == 0 ? "\n" : "\r\n");
  }
  const Game expected = game_of(picture);
  on_every_runtime([&](const Execution& execution) {
    Input input = Input::of("game", text);
    const Game game = read_judge_game(input, {.execution = execution});
    EXPECT_TRUE(game.ground == expected.ground);
    std::vector<Source> cells;
    for (const Source& run : game.sources)
      for (int i = 0; i < run.length; ++i) cells.push_back({run.label, run.x + i, run.y});
    EXPECT_TRUE(cells == expected.sources) << width << " wide on " << instruction_set();
  });
}

TEST(JudgeGame, ReadsWhatACellByCellReaderDoes) {
  for (const int width : {1, 2, 31, 63, 64, 65, 128, 513}) expect_read_like_game_of(width, 9, 4);
  expect_read_like_game_of(20'000, 230, -1);
  expect_read_like_game_of(20'001, 230, 100);
}

}  // namespace
}  // namespace floodfront::test
