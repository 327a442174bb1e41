// AVF, the replays of Minesweeper Arbiter.
#include <array>

#include "io/boards/readers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct Level {
  BoardSize size;
  std::int64_t mines;
};

constexpr int kFirstLevel = 3;
constexpr int kCustomLevel = 6;
constexpr std::array<Level, 3> kAvfLevels{{{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}}};

Level read_level(ByteReader& bytes) {
  bytes.skip_to(5, "the header");
  const std::int64_t code = bytes.number(1, "the level");
  if (code < kFirstLevel || code > kCustomLevel)
    bytes.refuse(1, "an AVF level from 3 to 6", std::to_string(code));
  if (code != kCustomLevel) return kAvfLevels[code - kFirstLevel];
  return {{bytes.number(1, "the width") + 1, bytes.number(1, "the height") + 1},
          bytes.number(2, "the number of mines")};
}

/// The text in "[0|start|end|B127T38.5]". The binary bytes before it can hold a bracket too.
std::string_view read_summary(ByteReader& bytes) {
  const auto opens = [](std::string_view rest) {
    return rest.size() >= 3 && rest[0] == '[' && rest[1] >= '0' && rest[1] <= '3' && rest[2] == '|';
  };
  constexpr std::string_view kWhat = "the game's summary after the mines";
  while (!opens(bytes.rest())) bytes.take(1, kWhat);
  return bytes.take_until(']', kWhat);
}

}  // namespace

Layout read_avf(ByteReader& bytes) {
  const Level level = read_level(bytes);
  Layout layout{read_mine_list(bytes, level.size, level.mines, {.origin = 1, .row_first = true})};
  const std::string_view summary = read_summary(bytes);
  if (const std::size_t mark = summary.rfind('B'); mark != std::string_view::npos) {
    const std::string_view figures = summary.substr(mark + 1);
    layout.recorded_3bv = parse_integer(figures.substr(0, figures.find('T')));
  }
  return layout;
}

}  // namespace floodfront
