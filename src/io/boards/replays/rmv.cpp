// RMV, the replays of Viennasweeper, in versions 1 and 2.
#include "io/boards/readers.hpp"
#include "io/boards/replays/dates.hpp"
#include "io/boards/replays/replays.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

/// The lengths of the sections that matter here, in the order in which they follow the header.
struct Sections {
  std::int64_t result = 0;  // version 1 only
  std::int64_t program = 0;
  std::int64_t player = 0;
  std::int64_t board = 0;
  std::int64_t flags = 0;
  std::int64_t properties = 0;
  std::int64_t extensions = 0;  // version 2 only
  std::int64_t ending = 0;      // the events and the checksum
};

Sections read_sections(ByteReader& bytes, std::int64_t version) {
  const auto length = [&] { return bytes.number(2, "the header"); };
  // This passes over the file's size, which version 2 writers get wrong.
  bytes.skip_to(version == 1 ? 10 : 12, "the header");
  Sections sections{version == 1 ? length() : 0, length(), length(), length(), length(), length()};
  if (version == 2) sections.extensions = length();
  sections.ending = bytes.number(4, "the header");
  sections.ending += length();
  return sections;
}

/// The one number in the format whose low byte comes first.
std::optional<std::int64_t> bbbv_in_properties(std::string_view properties) {
  if (properties.size() < 6) return std::nullopt;
  return static_cast<unsigned char>(properties[4]) | static_cast<unsigned char>(properties[5]) << 8;
}

/// All that comes before the extensions. Its sections are taken apart only for the events' sake.
struct RmvHead {
  Layout layout;
  std::int64_t version;
  std::int64_t timestamp;
  Sections sections;
  ByteReader player;
  ByteReader flags;
  ByteReader properties;
};

RmvHead read_rmv_head(ByteReader& bytes) {
  if (const std::string_view magic = bytes.take(kRmvMagic.size(), "the header"); magic != kRmvMagic)
    bytes.refuse(4, "'*rmv' at the start of an RMV file", in_quotes(magic));
  const std::int64_t version = bytes.number(2, "the version");
  if (version != 1 && version != 2) bytes.refuse(2, "RMV version 1 or 2", std::to_string(version));
  const Sections sections = read_sections(bytes, version);
  const std::string_view result = bytes.take(sections.result, "the game's result");
  bytes.take(sections.program, "the names of the program and the player");
  const ByteReader player = bytes.part(sections.player, "the names of the program and the player");

  const Place board_place = bytes.place();
  const std::int64_t timestamp = bytes.number(4, "the board");
  Layout layout{read_board_block(bytes, 0)};
  if (const std::int64_t length = bytes.offset() - *board_place.byte; length != sections.board)
    throw Error(board_place, formatted("expected a board section of {} as the header states, found {}",
                                       counted(sections.board, "byte"), with_commas(length)));
  const ByteReader flags = bytes.part(sections.flags, "the flags");
  const ByteReader properties = bytes.part(sections.properties, "the game's properties");
  layout.recorded_3bv =
      version == 1 ? parse_integer(text_after(result, "#3BV:", "#")) : bbbv_in_properties(properties.rest());
  return {std::move(layout), version, timestamp, sections, player, flags, properties};
}

Replay replay_of(RmvHead& head) {
  Replay replay{.date = date_of_unix_time(head.timestamp)};
  if (head.player.number(2, "the player's name") > 0)
    replay.player = head.player.take(head.player.number(1, "the player's name"), "the player's name");
  replay.questions = head.properties.number(1, "the game's properties") != 0;
  if (head.version == 2 && head.properties.rest().size() > 5) {
    head.properties.take(5, "the game's properties");
    replay.cell_pixels = static_cast<int>(head.properties.number(1, "the game's properties"));
    if (replay.cell_pixels == 0) head.properties.refuse(1, "the size of a cell in pixels", "0");
  }
  const auto middle = [&] {
    return head.flags.number(1, "the flags") * replay.cell_pixels + replay.cell_pixels / 2;
  };
  for (std::int64_t left = head.flags.rest().empty() ? 0 : head.flags.number(2, "the flags"); left > 0;
       --left)
    add_event(replay, Gesture::kEarlyFlag, {0, middle(), middle()}, head.flags);
  return replay;
}

/// Four bits as a number from -8 to 7.
std::int64_t signed_nibble(std::int64_t bits) { return (bits & 7) - (bits & 8); }

void read_rmv_events(ByteReader& bytes, std::int64_t version, Replay& replay) {
  constexpr std::string_view kWhat = "the rest of the mouse events";
  constexpr Point kBoardInWindow{12, 56};  // in version 1
  const Point origin = version == 1 ? kBoardInWindow : Point{};
  RawEvent event;
  bool clicked = false;
  while (true) {
    const std::int64_t code = bytes.number(1, kWhat);
    if (code >= 1 && code <= 7) {
      event.milliseconds = bytes.number(3, kWhat);
      bytes.take(1, kWhat);
      event.x = bytes.signed_pair(kWhat) - origin.x;
      event.y = bytes.signed_pair(kWhat) - origin.y;
      const Gesture gesture = gesture_numbered(code);
      // The recording starts with the release that opens the first cell.
      if (gesture == Gesture::kLeftUp && !clicked) add_event(replay, Gesture::kLeftDown, event, bytes);
      clicked |= gesture == Gesture::kLeftUp || gesture == Gesture::kLeftDown;
      add_event(replay, gesture, event, bytes);
    } else if (code == 28) {
      event.milliseconds += bytes.number(1, kWhat);
      const std::int64_t step = bytes.number(1, kWhat);
      event.x += signed_nibble(step >> 4);
      event.y += signed_nibble(step);
      add_event(replay, Gesture::kMove, event, bytes);
    } else if (code >= 15 && code <= 17) {
      replay.claim = {.won = code == 16, .milliseconds = bytes.number(3, kWhat)};
      return;
    } else if (code == 8 || code > 28) {
      bytes.refuse(1, "the code of an RMV event", std::to_string(code));
    } else {
      bytes.take(code == 0 ? 4 : 2, kWhat);  // a timestamp, or a cell that has changed
    }
  }
}

}  // namespace

Layout read_rmv(ByteReader& bytes) { return read_rmv_head(bytes).layout; }

RecordedGame read_rmv_game(ByteReader& bytes) {
  RmvHead head = read_rmv_head(bytes);
  Replay replay = replay_of(head);
  bytes.take(head.sections.extensions, "the game's properties");
  replay.cut_off = std::ssize(bytes.rest()) < head.sections.ending;
  read_rmv_events(bytes, head.version, replay);
  return {std::move(head.layout), std::move(replay)};
}

}  // namespace floodfront
