// What a replay file holds beside its board, whatever its format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/review.hpp"

namespace floodfront {

enum class Gesture : std::uint8_t {
  kMove,
  kLeftDown,
  kLeftUp,
  kRightDown,
  kRightUp,
  kMiddleDown,
  kMiddleUp,
  kShiftLeftDown,  ///< its release chords
  kBothDown,
  kEarlyFlag,  ///< a flag from before the recording began
  kToggleQuestions,
};

struct MouseEvent {
  std::int32_t milliseconds = 0;
  std::int32_t x = 0;  ///< in pixels from the board's top left corner
  std::int32_t y = 0;
  Gesture gesture = Gesture::kMove;
};

/// What the program that made a replay says of the game, to hold the events against.
struct Claim {
  struct Counts {
    std::int64_t solved_bbbv = 0;
    std::int64_t left = 0;
    std::int64_t doubles = 0;
    std::int64_t right_presses = 0;  ///< with those that began a chord
    friend bool operator==(const Counts&, const Counts&) = default;
  };

  std::optional<bool> won{};
  std::optional<std::int64_t> milliseconds{};
  std::optional<Counts> counts{};
};

struct Replay {
  std::string player{};  ///< bytes in any encoding
  std::optional<std::string> date{};
  int cell_pixels = 16;  ///< above 0
  bool questions = false;
  std::vector<MouseEvent> events{};
  Claim claim{};
  bool cut_off = false;  ///< in the checksum or the names that follow the events
};

}  // namespace floodfront
