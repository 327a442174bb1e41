// A board with one entry a cell, for the work that follows single clicks: ZiNi and the optimum.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "floodfront/minesweeper.hpp"
#include "minesweeper/lists.hpp"

namespace floodfront {

enum class CellKind : std::uint8_t {
  kBorder,
  kMine,
  kZero,
  kRim,   ///< a number beside a zero
  kLone,  ///< a number beside no zero
  kOpen,  ///< open already and worth a chord, in the remainder of a game; it counts as a number
};

/// Cells are numbered in reading order on a grid with a border one cell wide, so that every cell of
/// the board has 8 neighbours. That grid must have fewer than 2^31 cells.
struct BorderedCells {
  BorderedCells(const Board& board, Budget& budget);

  /// Other `kinds` on the grid of `whole`. Those given as lone become a rim where they touch a zero.
  BorderedCells(const BorderedCells& whole, std::vector<CellKind> kinds);

  /// The most memory for the cells of a board, with one more table of them: a greedy game's or a search's.
  [[nodiscard]] static std::int64_t most_bytes(std::int64_t columns, std::int64_t rows) {
    return 48 * columns * rows + 16 * (columns + 2) * (rows + 2);
  }

  [[nodiscard]] int size() const { return static_cast<int>(kind.size()); }
  [[nodiscard]] int at(int x, int y) const { return (y + 1) * (width + 2) + x + 1; }
  [[nodiscard]] int at(Point cell) const { return at(static_cast<int>(cell.x), static_cast<int>(cell.y)); }
  [[nodiscard]] Point point(int cell) const { return {cell % (width + 2) - 1, cell / (width + 2) - 1}; }
  [[nodiscard]] bool is_number(int cell) const { return kind[cell] >= CellKind::kRim; }

  int width;
  int height;
  std::array<int, 8> steps;  ///< from a cell to its neighbours
  std::vector<CellKind> kind;
  Lists revealed;  ///< by each opening: its zeros and its rim, starting with its first zero
  Lists
      openings;  ///< that reveal each cell: one for a zero, and up to two for a number (four in a remainder)
  int bbbv = 0;
};

}  // namespace floodfront
