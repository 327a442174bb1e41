// MVF, the replays of Minesweeper Clone. Each release put the board somewhere else.
#include "io/boards/readers.hpp"
#include "io/boards/replays/dates.hpp"
#include "io/boards/replays/mvf_events.hpp"

namespace floodfront {
namespace {

/// All that comes before the end of the mines.
struct MvfHead {
  RecordedGame game{};
  MvfRelease release = MvfRelease::k096;
};

MvfHead read_dated_head(ByteReader& bytes, std::int64_t date_offset, MvfRelease release) {
  const auto number = [&](int count) { return bytes.number(count, "the header"); };
  MvfHead head{.release = release};
  auto& [layout, replay] = head.game;
  bytes.skip_to(date_offset, "the header");
  const std::int64_t month = number(1);
  const std::int64_t day = number(1);
  replay.date = date_of({number(2), month, day, number(1), number(1), number(1)});
  number(2);  // the level and the mode
  if (release == MvfRelease::k097) {
    replay.claim.milliseconds = read_mvf_time(bytes);
    layout.recorded_3bv = bytes.number(2, "the 3BV");
    replay.claim.counts = {number(2), number(2), number(2), number(2)};
  } else {
    replay.claim.milliseconds = number(3);
  }
  replay.questions = number(1) != 0;
  layout.board = read_board_block(bytes, 1);
  return head;
}

/// The release shows in the last digit of the banner's "2004-2005".
MvfHead read_with_banner(ByteReader& bytes) {
  bytes.skip_to(27, "the banner");
  const std::string_view year = bytes.take(1, "the banner");
  if (year == "5" || year == "8") return read_dated_head(bytes, 74, MvfRelease::k097);
  if (year != "6" && year != "7")
    bytes.refuse(1, "the year in an MVF banner to end in 5, 6, 7 or 8", in_quotes(year));
  return read_dated_head(bytes, 71, MvfRelease::k2006);
}

MvfHead read_version_096(ByteReader& bytes) {
  ByteReader ahead = bytes;
  const BoardSize size{ahead.number(1, "the header"), ahead.number(1, "the header")};
  if (size != BoardSize{8, 8} && size != BoardSize{16, 16} && size != BoardSize{30, 16})
    bytes.refuse(0, "an MVF banner or a board of 8x8, 16x16 or 30x16",
                 formatted("{}x{}", size.width, size.height));
  return {.game = {.layout = {read_board_block(bytes, 0)}}};
}

MvfHead read_mvf_head(ByteReader& bytes) {
  const std::string_view start = bytes.rest().substr(0, 2);
  if (start == kMvfBanner.substr(0, 2)) return read_with_banner(bytes);
  const bool banner_removed = start == std::string_view("\0\0", 2);
  return banner_removed ? read_dated_head(bytes, 7, MvfRelease::k097) : read_version_096(bytes);
}

}  // namespace

Layout read_mvf(ByteReader& bytes) { return read_mvf_head(bytes).game.layout; }

RecordedGame read_mvf_game(ByteReader& bytes) {
  MvfHead head = read_mvf_head(bytes);
  read_mvf_events(bytes, head.release, head.game.replay);
  return std::move(head.game);
}

}  // namespace floodfront
