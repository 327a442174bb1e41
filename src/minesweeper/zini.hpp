// ZiNi: greedy play with flags and chords. docs/chords.md defines the variants.
#pragma once

#include <vector>

#include "floodfront/analysis.hpp"
#include "minesweeper/cells.hpp"

namespace floodfront {

struct Zini {
  int greedy = 0;
  int human = 0;
  int eight_way = 0;
  std::vector<int> chords{};  ///< the cells that the best of the 8 ways chords
};

[[nodiscard]] inline bool has_zini(const Board& board) {
  return board.width() <= kMaxZiniSide && board.height() <= kMaxZiniSide;
}

[[nodiscard]] Zini zini_of(const BorderedCells& cells);

/// The cells that one greedy game chords, on a board of any size, until it ends or the time is up.
[[nodiscard]] std::vector<int> greedy_chords(const BorderedCells& cells, Budget& budget);

}  // namespace floodfront
