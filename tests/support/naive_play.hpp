// A game in progress on up to 32 cells, straight from the rules. None of it shares code with the library.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "floodfront/minesweeper.hpp"

namespace floodfront::test {

/// One bit for each cell, in reading order.
struct TinyPosition {
  std::uint32_t open = 0;
  std::uint32_t flags = 0;
};

class TinyGame {
 public:
  explicit TinyGame(const Board& board);

  /// The position after any click on the board, or nothing if it hits a mine.
  [[nodiscard]] std::optional<TinyPosition> after(TinyPosition position, const Click& click) const;

  /// The least clicks that win, by a breadth-first search over every click on every cell. Without
  /// `new_wrong_flags` it flags only mines, which lets it take about 16 cells in place of 10.
  [[nodiscard]] std::int64_t rest(TinyPosition start, bool new_wrong_flags) const;

 private:
  std::int64_t width_;
  std::uint32_t mines_ = 0;
  std::uint32_t safe_ = 0;
  std::vector<std::uint32_t> near_;
};

}  // namespace floodfront::test
