// A board as a player sees it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "floodfront/minesweeper.hpp"
#include "render/pictures/canvas.hpp"

namespace floodfront::render {

struct ShownBoard {
  const Board& board;
  std::span<const Click> plan{};
  /// Set if the plan comes from `optimal_clicks`.
  std::optional<std::int64_t> lower_bound{};
};

enum class Square : std::uint8_t {
  kZero,
  kRim,   ///< a number that an opening's flood reaches
  kLone,  ///< a number that touches no zero
  kMine,
};

constexpr Rgb colour_of(Square square) {
  return std::array{rgb(0x8ccbf0), rgb(0xdaeefa), rgb(0xfcdf9f), kWallColour}[static_cast<int>(square)];
}

constexpr Rgb colour_of(Action action) {
  return std::array{rgb(0x1659a8), rgb(0xf2a01c), rgb(0xb5341a)}[static_cast<int>(action)];
}

class Minefield {
 public:
  /// Keeps a reference to the board. Throws Error for an empty board or a click outside it.
  /// Memory: two bits a cell.
  explicit Minefield(const ShownBoard& shown);

  [[nodiscard]] const ShownBoard& shown() const { return shown_; }
  [[nodiscard]] std::int64_t width() const { return zeros_.width(); }
  [[nodiscard]] std::int64_t height() const { return zeros_.height(); }
  [[nodiscard]] std::size_t index_of(Point cell) const { return cell.y * width() + cell.x; }
  [[nodiscard]] std::int64_t bbbv() const { return bbbv_; }

  [[nodiscard]] Square square(Point cell) const {
    if (zeros_.get(cell.x, cell.y)) return Square::kZero;
    if (flooded_.get(cell.x, cell.y)) return Square::kRim;
    return shown_.board.mines.get(cell.x, cell.y) ? Square::kMine : Square::kLone;
  }

  /// The mines around a safe cell.
  [[nodiscard]] int number(Point cell) const;

  /// Calls `visit` for each cell of the 3x3 square around `cell`, itself included, that is on the board.
  template <class Visit>
  void for_each_around(Point cell, Visit visit) const {
    for (std::int64_t y = cell.y - 1; y <= cell.y + 1; ++y)
      for (std::int64_t x = cell.x - 1; x <= cell.x + 1; ++x)
        if (zeros_.contains(x, y)) visit(Point{x, y});
  }

  [[nodiscard]] ColourGrid colours() const;

  /// Whether the plan has a click of this kind.
  [[nodiscard]] bool uses(Action action) const;

  /// Such as "9x9 board, 10 mines".
  [[nodiscard]] std::string description() const;

  /// Such as "12 clicks". It calls no plan the least unless that is proven.
  [[nodiscard]] std::string answer() const;

 private:
  ShownBoard shown_;
  BitGrid zeros_;
  BitGrid flooded_;  // the zeros and their rims
  std::int64_t bbbv_;
};

/// What a plan does, click by click. Clicks and openings count from 1, and 0 is none.
struct Playback {
  /// For each cell, row by row: the click that opened or flagged it, how far that click's flood had run
  /// by then, and for a zero its opening.
  std::vector<std::uint32_t> click, wave, opening;

  /// For each click: the cells that it opened, and how much of the 3BV is done after it.
  std::vector<std::uint32_t> opened, solved;

  std::uint32_t openings = 0;
};

/// Memory: 12 bytes a cell, and up to 40 more meanwhile.
[[nodiscard]] Playback play_back(const Minefield& field);

}  // namespace floodfront::render
