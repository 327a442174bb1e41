#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/analysis.hpp"
#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// What a click did.
enum class Effect : std::uint8_t {
  kOpen,
  kFlag,
  kChord,
  kUnflag,
  kWrongFlag,  ///< flagged a safe cell
  kIdleOpen,   ///< this and the next two changed neither the open cells nor the flags
  kIdleFlag,
  kIdleChord,
  kMine,  ///< lost the game
};

enum class GameResult : std::uint8_t { kUnfinished, kWon, kLost };

/// A click with which a shortest finish starts. Its effect is one of the first four.
struct BestMove {
  Effect effect = Effect::kOpen;
  Point cell{};
};

/// One click of a played game.
struct PlayedMove {
  double time = 0;                ///< in seconds since the first cell was opened
  Action action = Action::kOpen;  ///< a left, a right or a double click
  std::optional<Point> cell{};    ///< nothing off the board
  Effect effect = Effect::kOpen;

  /// 1 + the least clicks that finish after it - the least that finished before it. Both see the whole
  /// layout, so a loss may be bad luck. Nothing if it is not proven, and for the click that hit a mine.
  std::optional<std::int64_t> loss{};

  /// For a click with a loss or on a mine, if the position before it is proven.
  std::optional<BestMove> best{};
};

/// A played game against the minimum. Time and clicks are counted as ms_toollib counts them.
struct Review {
  std::string name{};    ///< of the file; in a set, with "#2" and so on from the second game
  std::string player{};  ///< UTF-8, in which other bytes and control characters are escapes such as \xe9
  std::optional<std::string> date{};  ///< such as "2024-08-24T16:38:59"
  Board board{};
  Analysis analysis{};

  GameResult result = GameResult::kUnfinished;
  double time = 0;  ///< in seconds
  std::int64_t solved_bbbv = 0;
  std::int64_t effective_clicks = 0;  ///< safe opens, chords that opened a cell, and each mine's first flag
  std::int64_t flags = 0;             ///< that stand at the end
  double path = 0;                    ///< of the pointer, in pixels at 16 a cell
  std::vector<PlayedMove> moves{};

  /// The board's minimum lies between these two.
  std::int64_t lower_bound = 0;
  std::int64_t upper_bound = 0;
  std::optional<std::int64_t> wasted{};  ///< the sum of the losses, if that is proven
  bool proven = false;                   ///< whether the minimum and every loss are

  [[nodiscard]] std::optional<std::int64_t> optimal() const {
    return lower_bound == upper_bound ? std::optional(upper_bound) : std::nullopt;
  }
};

}  // namespace floodfront
