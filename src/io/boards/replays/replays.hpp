// The readers of whole replays, each in the file of its format, and what they share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/boards/read_boards.hpp"
#include "minesweeper/play/replay.hpp"

namespace floodfront {

inline constexpr std::size_t kMaxReplayBytes = std::size_t{256} << 20;
inline constexpr std::int64_t kMaxReplayEvents = std::int64_t{1} << 22;

struct RecordedGame {
  Layout layout{};
  Replay replay{};
};

using TakeGame = std::function<void(BoardPosition, RecordedGame)>;

/// Hands each game to `take`, in order. Throws Error for an input that is no replay, is damaged, ends
/// among its events or has more than kMaxZiniSide cells a side; but a bad game in a set goes to
/// `options.bad_line`, and the others are read.
void read_replays(Input& input, Format format, const ReadOptions& options, const TakeGame& take);

[[nodiscard]] RecordedGame read_avf_game(ByteReader& bytes);
[[nodiscard]] RecordedGame read_evf_game(ByteReader& bytes);
[[nodiscard]] RecordedGame read_rmv_game(ByteReader& bytes);
[[nodiscard]] RecordedGame read_mvf_game(ByteReader& bytes);
[[nodiscard]] RecordedGame read_rawvf_game(Input& input);

/// Calls `read` with the bytes of each EVF game in a set. An Error from it goes to `options.bad_line`.
void for_each_in_evfs(Input& input, const ReadOptions& options,
                      const std::function<void(BoardPosition, ByteReader&)>& read);

/// An event as a file has it, in numbers of any size.
struct RawEvent {
  std::int64_t milliseconds = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;
};

/// Throws Error, at `place()`, past the limit on events or for a time or a place that is far out of range.
void add_event(Replay& replay, Gesture gesture, RawEvent event, const std::function<Place()>& place);

inline void add_event(Replay& replay, Gesture gesture, RawEvent event, const ByteReader& bytes) {
  add_event(replay, gesture, event, [&bytes] { return bytes.place(); });
}

/// What EVF and RMV both number from 1 to 7.
[[nodiscard]] constexpr Gesture gesture_numbered(std::int64_t code) { return static_cast<Gesture>(code - 1); }

/// A number of seconds, with a point or a comma, in milliseconds. Nothing for other text.
[[nodiscard]] std::optional<std::int64_t> parse_milliseconds(std::string_view seconds);

}  // namespace floodfront
