#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "floodfront/minesweeper.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

/// ZiNi is computed for boards of up to this many cells a side.
inline constexpr std::int64_t kMaxZiniSide = 256;

/// The figures by which players describe a board.
struct Analysis {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t mines = 0;
  std::int64_t bbbv = 0;      ///< 3BV, the same as `min_clicks`
  std::int64_t openings = 0;  ///< 8-connected groups of zeros
  std::int64_t islands = 0;   ///< 8-connected groups of numbered cells that touch no zero

  /// Three greedy estimates of the least clicks with flags and chords; empty past kMaxZiniSide.
  std::optional<std::int64_t> zini{};
  std::optional<std::int64_t> human_zini{};
  std::optional<std::int64_t> zini_8way{};
};

[[nodiscard]] Analysis analyze(const Board& board);

/// What the search for the optimum may spend on one board.
struct SearchLimits {
  std::chrono::duration<double> time{60};
  std::int64_t memory_bytes = std::int64_t{1} << 30;
};

/// The shortest known way to win with opens, flags and chords. The true minimum lies in
/// [lower_bound, clicks].
struct Optimum {
  std::int64_t clicks = 0;  ///< the length of `plan`
  std::int64_t lower_bound = 0;
  std::vector<Click> plan{};

  [[nodiscard]] bool proven() const noexcept { return lower_bound == clicks; }
};

/// The least clicks that win when flags and chords are allowed. Time and memory grow exponentially
/// with the board's shorter side; at a limit the result is the best plan so far, and not proven.
/// Uses one thread. The plan comes on top of the memory limit. Throws Error if a limit is negative.
[[nodiscard]] Optimum optimal_clicks(const Board& board, const SearchLimits& limits = {},
                                     const Execution& execution = {});

}  // namespace floodfront
