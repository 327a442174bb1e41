// The 3BV kernel, which works on a band of rows at a time. docs/algorithms.md explains the method.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/bits.hpp"
#include "minesweeper/clicks/outlines.hpp"

namespace floodfront {

/// More steps cost more than the turns that they save.
inline constexpr std::int64_t kShrinkSteps = 5;

/// The rows around a row on which its share of the count depends.
inline constexpr std::int64_t kRowsAbove = kShrinkSteps + 2;
inline constexpr std::int64_t kRowsBelow = 2;

/// The words in the widest vector.
inline constexpr std::size_t kVectorWords = 8;

/// Rows of `stride` words, back to back. Each ends in at least one bit that is no cell, so the band can be
/// shifted as one long number, and vectors are full however narrow the board is.
///
/// Each layer has a margin of a row and 2 * kVectorWords words at both ends. The one before it is zero, and
/// so is the one after the mines.
struct Band {
  const Word* mines = nullptr;
  const Word* cells = nullptr;  ///< set for every cell
  Word* zeros = nullptr;        ///< scratch
  Word* spare = nullptr;        ///< scratch
  std::size_t stride = 0;
  std::size_t rows = 0;

  /// The rows to count. Unless they reach the board's edge, they have kRowsAbove and kRowsBelow around them.
  std::size_t first = 0;
  std::size_t end = 0;
};

/// The count so far. The board's 3BV is `local + outlines.holes()`.
struct Tally {
  std::int64_t local = 0;  ///< lone cells, the zeros' Euler number (openings less holes), and small holes
  std::int64_t edges = 0;  ///< the edges that the sweep has passed
  bool started = false;
  Outlines outlines{};
};

void count_band(const Band& band, Tally& tally);

}  // namespace floodfront
