#pragma once

#include <cstdint>
#include <vector>

#include "floodfront/grid.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

/// A Minesweeper layout.
struct Board {
  BitGrid mines{};

  [[nodiscard]] std::int64_t width() const noexcept { return mines.width(); }
  [[nodiscard]] std::int64_t height() const noexcept { return mines.height(); }
  friend bool operator==(const Board&, const Board&) = default;
};

enum class Action : std::uint8_t { kOpen, kFlag, kChord };

struct Click {
  Action action = Action::kOpen;
  Point cell{};
  friend bool operator==(const Click&, const Click&) = default;
};

/// The least number of clicks that opens every safe cell, without flags or chords (3BV).
/// Time O(cells / 64 + runs of zeros); memory O(width) a thread.
[[nodiscard]] std::int64_t min_clicks(const Board& board, const Execution& execution = {});

/// The `min_clicks` clicks themselves: the first zero of each opening, then the numbered cells that
/// touch no zero, both in reading order. Time and memory O(cells / 64 + runs of zeros + clicks).
[[nodiscard]] std::vector<Click> click_plan(const Board& board);

}  // namespace floodfront
