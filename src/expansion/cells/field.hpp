// The free cells of a game, a bit each, ringed by walls so that no step checks bounds.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "expansion/request.hpp"

namespace floodfront::expansion {

/// The number of a cell's bit. From kCellBits up it carries the player who holds it, which moves keep.
using Cell = std::uint64_t;
inline constexpr int kCellBits = 38;
static_assert(kMaxPlayers < std::int64_t{1} << (64 - kCellBits));

constexpr Cell held_by(PlayerIndex player, Cell cell) {
  return Cell{player} << kCellBits | (cell & low_bits(kCellBits));
}
constexpr PlayerIndex holder_of(Cell cell) { return static_cast<PlayerIndex>(cell >> kCellBits); }
constexpr std::uint32_t word_of(Cell cell) { return static_cast<std::uint32_t>(cell / kWordBits); }
constexpr Word bit_of(Cell cell) { return Word{1} << (cell % kWordBits); }

/// The size and the wrapping of a map. Its rows are a power of two apart, so that a cell splits into x and y.
class FieldShape {
 public:
  /// What to add to a cell to move it one step.
  struct Moves {
    Cell north, south, west, east;
  };

  explicit FieldShape(const Game& game)
      : width_(game.ground.width()),
        height_(game.ground.height()),
        row_bits_(std::max<int>(6, std::bit_width(static_cast<Cell>(width_)))),
        seam_x_(wraps_x(game.rules) ? width_ : 0),
        seam_y_(wraps_y(game.rules) ? height_ : 0) {}

  [[nodiscard]] std::size_t words() const { return word_of(cell_at(0, height_ + 1)); }
  [[nodiscard]] Cell cell_at(std::int64_t x, std::int64_t y) const {
    return (static_cast<Cell>(y + kMargin) << row_bits_) + x;
  }
  [[nodiscard]] Point point_of(Cell cell) const {
    return {static_cast<std::int64_t>(cell & (row() - 1)),
            static_cast<std::int64_t>((cell & low_bits(kCellBits)) >> row_bits_) - kMargin};
  }
  /// The cell's place in an array that goes row by row.
  [[nodiscard]] std::int64_t index_of(Cell cell) const {
    return point_of(cell).y * width_ + point_of(cell).x;
  }
  [[nodiscard]] bool on_border(Point at) const {
    return at.x == 0 || at.y == 0 || at.x == width_ - 1 || at.y == height_ - 1;
  }

  template <bool kMayWrap = true>
  [[nodiscard]] Moves moves(Cell cell) const {
    Moves moves{-row(), row(), -Cell{1}, 1};
    if (!kMayWrap || !on_border(point_of(cell))) [[likely]]
      return moves;
    const auto [x, y] = point_of(cell);
    if (y == 0) moves.north += seam_y_ * row();
    if (y == height_ - 1) moves.south -= seam_y_ * row();
    if (x == 0) moves.west += seam_x_;
    if (x == width_ - 1) moves.east -= seam_x_;
    return moves;
  }

  /// No walk from one cell to the other has fewer steps.
  [[nodiscard]] std::int64_t distance(Point from, Point to, Neighbours neighbours) const {
    const auto apart = [](std::int64_t gap, std::int64_t seam) {
      return std::min(gap, std::abs(seam - gap));
    };
    const std::int64_t dx = apart(std::abs(from.x - to.x), seam_x_);
    const std::int64_t dy = apart(std::abs(from.y - to.y), seam_y_);
    return neighbours == Neighbours::kFour ? dx + dy : std::max(dx, dy);
  }

 private:
  static constexpr std::int64_t kMargin = 2;  // the north-west neighbour of the first cell is two rows up

  [[nodiscard]] Cell row() const { return Cell{1} << row_bits_; }

  std::int64_t width_;
  std::int64_t height_;
  int row_bits_;
  std::int64_t seam_x_;  // the length that wraps, or 0
  std::int64_t seam_y_;
};

class Field : public FieldShape {
 public:
  explicit Field(const Game& game) : FieldShape(game), free_(words()) {
    for (std::int64_t y = 0; y < game.ground.height(); ++y)
      std::ranges::copy(game.ground.row(y), &free_[word_of(cell_at(0, y))]);
  }

  [[nodiscard]] Word* free() { return free_.data(); }
  [[nodiscard]] bool is_free(Cell cell) const { return (free_[word_of(cell)] & bit_of(cell)) != 0; }

  /// Returns whether the cell was free.
  bool take(Cell cell) {
    Word& word = free_[word_of(cell)];
    return (std::exchange(word, word & ~bit_of(cell)) & bit_of(cell)) != 0;
  }

 private:
  ZeroedArray<Word> free_;
};

/// Calls `visit(neighbour)` for the 4 or 8 neighbours of `cell`.
template <Neighbours kNeighbours, class Visit>
inline void for_each_neighbour(Cell cell, const FieldShape::Moves& moves, Visit visit) {
  for (const Cell move : {moves.north, moves.west, moves.east, moves.south}) visit(cell + move);
  if constexpr (kNeighbours == Neighbours::kEight)
    for (const Cell row : {cell + moves.north, cell + moves.south})
      visit(row + moves.west), visit(row + moves.east);
}

}  // namespace floodfront::expansion
