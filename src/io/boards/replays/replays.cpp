#include "io/boards/replays/replays.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "io/boards/readers.hpp"
#include "io/text/numbers.hpp"
#include "minesweeper/zini.hpp"

namespace floodfront {

void read_replays(Input& input, Format format, const ReadOptions& options, const TakeGame& take) {
  const auto check = [&](BoardPosition position, RecordedGame game) {
    const std::string name = board_name(input, position);
    if (const Board& board = game.layout.board; !has_zini(board))
      throw Error({.file = name}, formatted("expected at most {} cells a side for a review, found {}x{}",
                                            kMaxZiniSide, board.width(), board.height()));
    if (game.replay.cut_off)
      options.warn(Error({.file = name}, "the file is cut off after its mouse events, which are whole"));
    check_recorded_3bv(game.layout, name, options.warn);
    take(position, std::move(game));
  };
  if (format == Format::kRawvf) return check({}, read_rawvf_game(input));
  if (format == Format::kEvfs)
    return for_each_in_evfs(input, options, [&](BoardPosition position, ByteReader& bytes) {
      check(position, read_evf_game(bytes));
    });
  if (format > Format::kMvf)
    throw Error({.file = input.name()},
                formatted("expected a replay (AVF, EVF, EVFS, RMV, MVF or RAWVF), found {}",
                          holds_boards(format) ? "no mouse events" : "another kind of file"));
  constexpr std::array kReaders{read_avf_game, read_evf_game, read_rmv_game, read_mvf_game};
  ByteReader bytes(input.name(), input.rest(kMaxReplayBytes, "a replay"));
  check({}, kReaders.at(static_cast<std::size_t>(format))(bytes));
}

void add_event(Replay& replay, Gesture gesture, RawEvent event, const std::function<Place()>& place) {
  constexpr std::int64_t kFarthest = std::int64_t{1} << 24;
  if (std::ssize(replay.events) == kMaxReplayEvents)
    throw Error(place(),
                formatted("expected at most {}, found more", counted(kMaxReplayEvents, "mouse event")));
  if (std::abs(event.milliseconds) > std::numeric_limits<std::int32_t>::max())
    throw Error(place(), formatted("expected a time within 24 days, found {} ms", event.milliseconds));
  if (std::min(event.x, event.y) < -kFarthest || std::max(event.x, event.y) > kFarthest)
    throw Error(place(), formatted("expected a pointer near the board, found it at {},{}", event.x, event.y));
  replay.events.push_back({static_cast<std::int32_t>(event.milliseconds), static_cast<std::int32_t>(event.x),
                           static_cast<std::int32_t>(event.y), gesture});
}

std::optional<std::int64_t> parse_milliseconds(std::string_view seconds) {
  const std::optional<double> value = parse_real(seconds);
  if (!value || !(std::abs(*value) < 1e12)) return std::nullopt;
  return std::llround(*value * 1000);
}

}  // namespace floodfront
