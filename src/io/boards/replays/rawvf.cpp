// RAWVF, the text form of a replay: "Key: value" lines, "Board:", the rows, and the events.
#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/boards/replays/dates.hpp"
#include "io/boards/replays/replays.hpp"
#include "io/text/rows.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

struct RawvfHeader {
  BoardSize size{};
  std::optional<std::int64_t> mines{};
  Place mines_place{};
  std::optional<std::int64_t> recorded_3bv{};
};

/// In lower case; empty for a line without a colon.
std::string key_of(std::string_view line) {
  const std::size_t colon = line.find(':');
  return colon == std::string_view::npos ? "" : lower_case(trimmed(line.substr(0, colon)));
}

/// The keys that matter only with the events.
void take_game_key(const Lines& lines, const std::string& key, std::string_view value, Replay& replay) {
  if (value.empty()) return;
  const std::string word = lower_case(value);
  if (key == "player") replay.player = value;
  if (key == "timestamp") replay.date = parse_date(value);
  if (key == "marks") replay.questions = word == "on" || word == "1" || word == "true";
  if (key == "time") replay.claim.milliseconds = parse_milliseconds(value);
  if (key == "status" && (word == "won" || word == "lost")) replay.claim.won = word == "won";
  if (key == "squaresize")
    replay.cell_pixels = static_cast<int>(lines.integer(value, 1, 1024, "a cell's size"));
}

/// `replay` is null if only the board is wanted.
RawvfHeader read_header(Lines& lines, Replay* replay) {
  RawvfHeader header;
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string key = key_of(*line);
    if (key.empty()) continue;
    const std::string_view value = trimmed(line->substr(line->find(':') + 1));
    if (key == "board" && value.empty()) {
      if (header.size.width == 0 || header.size.height == 0)
        throw Error(lines.place_of(*line), "expected 'Width:' and 'Height:' before 'Board:'");
      check_filled_size(header.size.width, header.size.height, lines.place_of(*line));
      return header;
    }
    if (key == "width") {
      header.size.width = lines.integer(value, 1, kMaxSide, "a width");
    } else if (key == "height") {
      header.size.height = lines.integer(value, 1, kMaxSide, "a height");
    } else if (key == "mines" && !value.empty()) {
      header.mines_place = lines.place_of(value);
      header.mines = lines.integer(value, 0, kMaxCells, "a number of mines");
    } else if (key == "bbbv" || key == "raw_3bv") {
      header.recorded_3bv = parse_integer(value);
    } else if (replay != nullptr) {
      take_game_key(lines, key, value, *replay);
    }
  }
  throw Error(lines.end_place(), "the file is cut off: expected 'Board:', found its end");
}

Layout read_rawvf_layout(Lines& lines, Replay* replay) {
  const RawvfHeader header = read_header(lines, replay);
  RowReader rows(lines);
  GridBuilder mines;
  rows.start(header.size.width);
  mines.start(header.size.width);
  rows.read_to(header.size.height, header.size.height, {.clear = '0', .set = '*'}, mines);
  Layout layout{{mines.finish()}, header.recorded_3bv};
  const std::string_view after = trimmed(lines.next_filled().value_or(""));
  // An event can start with a 0, so a lone one may be all that is left of it.
  if (after.size() > 1 && after.find_first_not_of("*0") == std::string_view::npos)
    throw Error(lines.place_of(after),
                formatted("expected {} as stated, found more", counted(header.size.height, "row")));
  if (replay != nullptr && !after.empty()) lines.put_back();
  if (header.mines) check_mine_count(layout.board, *header.mines, header.mines_place);
  return layout;
}

std::optional<Gesture> gesture_called(std::string_view word) {
  // In the order of Gesture. No word stands for the two that only EVF has.
  constexpr std::array<std::string_view, 11> kWords{"mv", "lc", "lr", "rc", "rr", "mc",
                                                    "mr", "sc", "",   "",   "mt"};
  const auto found = std::ranges::find(kWords, word);
  if (found == kWords.end()) return std::nullopt;
  return static_cast<Gesture>(found - kWords.begin());
}

/// "SECONDS KIND [COLUMN ROW] (X Y)". Other lines tell what the board did, or how the game ended.
void take_event(const Lines& lines, std::string_view line, Replay& replay) {
  const std::vector<std::string_view> words = split_words(line, 3);
  if (words.empty()) return;
  const std::string kind = lower_case(words[words.size() > 1 ? 1 : 0]);
  if (kind == "won" || kind == "blast" || kind == "boom") replay.claim.won = kind == "won";
  const std::optional<Gesture> gesture = gesture_called(kind);
  if (!gesture) {
    if (line.find('(') != std::string_view::npos && kind.size() == 2 && parse_milliseconds(words[0]))
      lines.refuse(words[1], "a mouse event such as 'lc' or 'mv'");
    return;
  }
  const std::optional<std::int64_t> milliseconds = parse_milliseconds(words[0]);
  if (!milliseconds) lines.refuse(words[0], "a time in seconds");
  RawEvent event{*milliseconds};
  const std::vector<std::string_view> pixels = split_words(text_after(line, "(", ")"), 3);
  if (pixels.size() == 2 && line.find(')') != std::string_view::npos) {
    constexpr std::int64_t kFarthest = 1'000'000;
    event.x = lines.integer(pixels[0], -kFarthest, kFarthest, "a place in pixels");
    event.y = lines.integer(pixels[1], -kFarthest, kFarthest, "a place in pixels");
  } else if (gesture != Gesture::kToggleQuestions) {
    lines.refuse(trimmed(line), "a mouse event with its place as '(X Y)'", "; the file may be cut off");
  } else if (!replay.events.empty()) {
    event.x = replay.events.back().x;
    event.y = replay.events.back().y;
  }
  add_event(replay, *gesture, event, [&] { return lines.place_of(line); });
}

}  // namespace

bool looks_like_rawvf(std::string_view head) {
  for (std::size_t colon = head.find(':'); colon != std::string_view::npos; colon = head.find(':')) {
    const std::string_view start = head.substr(0, colon + 1);
    const std::string key = key_of(start.substr(start.find_last_of("\r\n") + 1));
    if (key == "rawvf_version" || key == "width") return true;
    head.remove_prefix(std::min(head.find_first_of("\r\n", colon), head.size()));
  }
  return false;
}

Layout read_rawvf(Input& input) {
  Lines lines(input);
  return read_rawvf_layout(lines, nullptr);
}

RecordedGame read_rawvf_game(Input& input) {
  Lines lines(input);
  RecordedGame game;
  game.layout = read_rawvf_layout(lines, &game.replay);
  while (const std::optional<std::string_view> line = lines.next_filled())
    take_event(lines, *line, game.replay);
  return game;
}

}  // namespace floodfront
