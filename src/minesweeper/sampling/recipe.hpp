// What all boards of one sequence share, checked and worked out once. docs/sampling.md defines the
// sequence, which is a promise: no change here may change a board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "floodfront/sampling.hpp"

namespace floodfront {

/// A board is drawn as a string of cells in reading order, cut into pieces: cell i is bit i % 32 of
/// piece i / 32. A piece is one vector lane.
using Piece = std::uint32_t;
inline constexpr int kPieceBits = 32;

/// The binary digits of the chance with which cells are marked at first.
inline constexpr int kChanceDigits = 6;

struct Recipe {
  /// A cell that must be safe hands what it drew to one of the last cells, which drew nothing.
  struct Move {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
  };

  /// Throws Error if there is no such board.
  explicit Recipe(const RandomBoards& boards);

  /// The pieces of a string, with two to spare so that a row can be read without a test for the end.
  [[nodiscard]] std::size_t pieces() const { return (width * height - 1) / kPieceBits + 3; }

  std::size_t width = 0;
  std::size_t height = 0;
  std::array<std::uint32_t, 4> key{};
  std::array<std::uint32_t, 2> label{};  ///< the half of the counter that is not the board's number
  std::uint32_t candidates = 0;          ///< the cells that may hold a mine
  std::uint32_t marks = 0;               ///< how many of them to choose: half at most
  bool marks_are_safe = false;           ///< on a dense board the safe cells are chosen, not the mines
  std::uint32_t chance = 0;              ///< in 64ths
  std::vector<Move> moves;
};

struct ClickBounds {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// No board of the sequence has a 3BV outside these bounds, though none may reach them.
/// Throws Error if there is no such board.
[[nodiscard]] ClickBounds click_bounds(const RandomBoards& boards);

}  // namespace floodfront
