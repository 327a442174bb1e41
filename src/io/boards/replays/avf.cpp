// AVF, the replays of Minesweeper Arbiter.
#include <algorithm>
#include <array>
#include <utility>

#include "io/boards/readers.hpp"
#include "io/boards/replays/dates.hpp"
#include "io/boards/replays/replays.hpp"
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

Layout layout_with(Board board, std::string_view summary) {
  Layout layout{std::move(board)};
  if (const std::size_t mark = summary.rfind('B'); mark != std::string_view::npos) {
    const std::string_view figures = summary.substr(mark + 1);
    layout.recorded_3bv = parse_integer(figures.substr(0, figures.find('T')));
  }
  return layout;
}

Board read_avf_board(ByteReader& bytes) {
  const Level level = read_level(bytes);
  return read_mine_list(bytes, level.size, level.mines, {.origin = 1, .row_first = true});
}

/// Arbiter's clock starts at one second.
void take_summary(std::string_view summary, Replay& replay) {
  const std::vector<std::string_view> fields = list_items(summary, '|');
  replay.date = parse_date(fields[fields[1].starts_with('W') && fields.size() > 2 ? 2 : 1]);
  if (const std::optional<std::int64_t> shown = parse_milliseconds(text_after(fields.back(), "T", "]")))
    replay.claim.milliseconds = *shown - 1000;
}

void read_avf_events(ByteReader& bytes, Replay& replay) {
  constexpr auto kGestures = std::to_array<std::pair<int, Gesture>>({
      {1, Gesture::kMove},
      {3, Gesture::kLeftDown},
      {5, Gesture::kLeftUp},
      {21, Gesture::kLeftUp},
      {9, Gesture::kRightDown},
      {17, Gesture::kRightUp},
      {145, Gesture::kRightUp},
      {33, Gesture::kMiddleDown},
      {65, Gesture::kMiddleUp},
      {193, Gesture::kMiddleUp},
      {11, Gesture::kShiftLeftDown},
  });
  // Nothing marks the first event but its looks: an x below 512, in second 1.
  const auto starts = [](std::string_view rest) {
    return rest.size() >= 3 && (rest[1] == 0 || rest[1] == 1) && rest[2] == 1;
  };
  while (!starts(bytes.rest())) bytes.take(1, "the mouse events");
  while (true) {
    const std::string_view record = bytes.take(8, "the rest of the mouse events");
    const auto byte = [&](int index) { return int{static_cast<unsigned char>(record[index])}; };
    const auto pair = [&](int high, int low) {
      return static_cast<std::int16_t>(byte(high) << 8 | byte(low));
    };
    const int second = byte(6) << 8 | byte(2);
    if (second == 0) return;
    const auto known = std::ranges::find(kGestures, byte(0), &std::pair<int, Gesture>::first);
    if (known == kGestures.end()) bytes.refuse(8, "the code of an AVF event", std::to_string(byte(0)));
    add_event(replay, known->second, {(second - 1) * 1000 + byte(4) * 10, pair(1, 3), pair(5, 7)}, bytes);
  }
}

/// The name is on the line after "Skin:", which old releases do not write. The program's own comes last.
void take_avf_ending(std::string_view ending, Replay& replay) {
  const std::size_t before = ending.find('\r', ending.find("Skin:"));
  const std::size_t after = before == std::string_view::npos ? before : ending.find('\r', before + 1);
  if (after != std::string_view::npos) {
    replay.player = ending.substr(before + 1, after - before - 1);
  } else {
    replay.cut_off = ending.find("Arbiter") == std::string_view::npos;
  }
}

}  // namespace

Layout read_avf(ByteReader& bytes) {
  Board board = read_avf_board(bytes);
  return layout_with(std::move(board), read_summary(bytes));
}

RecordedGame read_avf_game(ByteReader& bytes) {
  constexpr char kQuestionsOn = 17;
  const std::string_view file = bytes.rest();
  Board board = read_avf_board(bytes);
  const std::string_view summary = read_summary(bytes);
  RecordedGame game{layout_with(std::move(board), summary)};
  game.replay.questions = file[summary.data() - file.data() - 2] == kQuestionsOn;
  take_summary(summary, game.replay);
  read_avf_events(bytes, game.replay);
  take_avf_ending(bytes.rest(), game.replay);
  return game;
}

}  // namespace floodfront
