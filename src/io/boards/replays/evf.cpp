// EVF, the replays of Metasweeper, in versions 0 to 4.
#include <array>
#include <vector>

#include "io/boards/readers.hpp"
#include "io/boards/replays/dates.hpp"
#include "io/boards/replays/replays.hpp"

namespace floodfront {
namespace {

constexpr int kNewestVersion = 4;
constexpr int kWonFlag = 0x80;
constexpr int kConvertedFlag = 0x08;
constexpr int kQuestionsSetting = 0x80;
constexpr std::string_view kEvfEvents = "the rest of the mouse events";

/// The times and the names, which lie between the 3BV and the mines.
void read_game_details(ByteReader& bytes, std::int64_t version, std::int64_t flags, Replay& replay) {
  constexpr std::string_view kTimes = "the game's times";
  replay.claim = {.won = (flags & kWonFlag) != 0, .milliseconds = bytes.number(version < 4 ? 3 : 4, kTimes)};
  if (version == 4) {
    bytes.take(3, kTimes);  // the country, and a byte of the start that no date needs
    replay.date = date_of_unix_time(bytes.number(7, kTimes) / 1'000'000);
    bytes.take(8, kTimes);
  }
  const bool converted = version == 4 && (flags & kConvertedFlag) != 0;
  std::vector<std::string_view> strings(version < 2 ? 7 : version < 4 ? 8 : converted ? 6 : 4);
  for (std::string_view& text : strings) {
    text = bytes.take_until('\0', "the names of the program and the player");
    text.remove_suffix(1);
  }
  replay.player = strings[converted ? 3 : 1];
  if (version < 4) replay.date = parse_date(strings[4]);
  if (version == 4) bytes.take(bytes.number(2, "the device id"), "the device id");
}

/// Some codes say only that a button changed, so the buttons are followed.
class EvfButtons {
 public:
  static constexpr int kLastCode = 12;

  Gesture gesture_of(std::int64_t code) {
    if (code == 8) return Gesture::kEarlyFlag;
    if (code == 9) {
      down_[0] = down_[1] = true;
      return Gesture::kBothDown;
    }
    if (code >= 10) code = 2 * (code - 9) + down_[code - 10];
    if (code >= 2) down_[code / 2 - 1] = code % 2 == 0;
    return gesture_numbered(code);
  }

 private:
  std::array<bool, 3> down_{};  // left, right, middle
};

[[noreturn]] void refuse_evf_code(const ByteReader& bytes, std::int64_t code) {
  bytes.refuse(1, "the code of an EVF event", std::to_string(code));
}

/// They end in 0 if a checksum follows, and else in 255.
void read_absolute_events(ByteReader& bytes, Replay& replay) {
  constexpr std::size_t kChecksumBytes = 32;
  EvfButtons buttons;
  std::int64_t code = 0;
  while ((code = bytes.number(1, kEvfEvents)) != 0 && code != 255) {
    if (code > EvfButtons::kLastCode) refuse_evf_code(bytes, code);
    const RawEvent event{bytes.number(3, kEvfEvents), bytes.signed_pair(kEvfEvents),
                         bytes.signed_pair(kEvfEvents)};
    add_event(replay, buttons.gesture_of(code), event, bytes);
  }
  replay.cut_off = code == 0 && bytes.rest().size() < kChecksumBytes;
}

/// Version 4 has steps in place of times and places, and among them events of the board and of counters.
void read_relative_events(ByteReader& bytes, Replay& replay) {
  for (std::int64_t names = bytes.number(2, kEvfEvents); names > 0; --names)
    bytes.take_until('\0', kEvfEvents);
  EvfButtons buttons;
  RawEvent event;
  while (const std::int64_t code = bytes.number(1, kEvfEvents)) {
    if ((code > EvfButtons::kLastCode && code <= 80) || (code > 201 && code < 255))
      refuse_evf_code(bytes, code);
    event.milliseconds += bytes.number(code == 255 ? 2 : 1, kEvfEvents);
    if (code >= 100 && code <= 201) bytes.take(2, kEvfEvents);
    if (code == 200) bytes.take(8, kEvfEvents);
    if (code == 201) bytes.take_until('\0', kEvfEvents);
    if (code > EvfButtons::kLastCode) continue;
    event.x += bytes.signed_pair(kEvfEvents);
    event.y += bytes.signed_pair(kEvfEvents);
    add_event(replay, buttons.gesture_of(code), event, bytes);
  }
  const std::int64_t checksum = std::ssize(bytes.rest()) - 2;
  replay.cut_off = checksum < 0 || checksum < bytes.number(2, "the length of the checksum");
}

/// All that comes before the events.
struct EvfHead {
  RecordedGame game{};
  std::int64_t version = 0;
  Place pixels_place{};
};

EvfHead read_evf_head(ByteReader& bytes) {
  EvfHead head{.version = bytes.number(1, "the version")};
  auto& [layout, replay] = head.game;
  if (head.version > kNewestVersion)
    bytes.refuse(1, "an EVF version from 0 to 4", std::to_string(head.version));
  const std::int64_t flags = bytes.number(1, "the header");
  replay.questions = head.version >= 3 && (bytes.number(1, "the header") & kQuestionsSetting) != 0;
  const std::int64_t height = bytes.number(1, "the height");
  const BoardSize size{bytes.number(1, "the width"), height};
  check_filled_size(size.width, size.height, bytes.place(2));
  const std::int64_t mines = bytes.number(2, "the number of mines");
  head.pixels_place = bytes.place();
  replay.cell_pixels = static_cast<int>(bytes.number(1, "the header"));
  bytes.take(2, "the header");  // the game mode
  layout.recorded_3bv = bytes.number(2, "the 3BV");
  read_game_details(bytes, head.version, flags, replay);

  const Place place = bytes.place();
  const std::string_view bitmap = bytes.take((size.width * size.height + 7) / 8, "the bitmap of the mines");
  layout.board = board_of_bitmap(size, std::vector<std::uint8_t>(bitmap.begin(), bitmap.end()), 8, place);
  check_mine_count(layout.board, mines, place);
  return head;
}

}  // namespace

Layout read_evf(ByteReader& bytes) { return read_evf_head(bytes).game.layout; }

RecordedGame read_evf_game(ByteReader& bytes) {
  EvfHead head = read_evf_head(bytes);
  Replay& replay = head.game.replay;
  if (replay.cell_pixels == 0)
    throw Error(head.pixels_place, "expected the size of a cell in pixels, found 0");
  head.version < 4 ? read_absolute_events(bytes, replay) : read_relative_events(bytes, replay);
  return std::move(head.game);
}

}  // namespace floodfront
