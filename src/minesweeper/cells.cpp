#include "minesweeper/cells.hpp"

#include <utility>

#include "base/bits.hpp"

namespace floodfront {
namespace {

/// Marks mines and zeros, and every number as lone.
void mark_mines(const Board& board, BorderedCells& cells, Budget& budget) {
  budget.pass(cells.height,
              [&](int y) { std::fill_n(cells.kind.begin() + cells.at(0, y), cells.width, CellKind::kZero); });
  for (int y = 0; y < cells.height; ++y) {
    int first = cells.at(0, y);
    for (const Word word : board.mines.row(y)) {
      budget.spend();
      for_each_bit(word, [&](int bit) {
        cells.kind[first + bit] = CellKind::kMine;
        for (const int step : cells.steps) {
          CellKind& near = cells.kind[first + bit + step];
          near = near == CellKind::kZero ? CellKind::kLone : near;
        }
      });
      first += kWordBits;
    }
  }
}

void flood_openings(BorderedCells& cells, Budget& budget) {
  std::vector<int> last_opening(cells.kind.size(), -1);
  std::vector<int> zeros;
  budget.pass(cells.size(), [&](int first) {
    if (cells.kind[first] != CellKind::kZero || last_opening[first] >= 0) return;
    const int opening = cells.revealed.size();
    const auto reveal = [&](int cell) {
      if (cells.kind[cell] == CellKind::kBorder || last_opening[cell] == opening) return;
      last_opening[cell] = opening;
      cells.revealed.add(cell);
      if (cells.kind[cell] == CellKind::kZero) {
        zeros.push_back(cell);
      } else if (cells.kind[cell] == CellKind::kLone) {
        cells.kind[cell] = CellKind::kRim;
      }
    };
    for (reveal(first); !zeros.empty();) {
      budget.spend();
      const int zero = zeros.back();
      zeros.pop_back();
      for (const int step : cells.steps) reveal(zero + step);
    }
    cells.revealed.end_list();
  });
  cells.openings = cells.revealed.transposed(cells.size(), budget);
  cells.bbbv = cells.revealed.size() + static_cast<int>(std::ranges::count(cells.kind, CellKind::kLone));
}

}  // namespace

BorderedCells::BorderedCells(const Board& board, Budget& budget)
    : width(static_cast<int>(board.width())),
      height(static_cast<int>(board.height())),
      steps{-width - 3, -width - 2, -width - 1, -1, 1, width + 1, width + 2, width + 3},
      kind(static_cast<std::size_t>(width + 2) * (height + 2), CellKind::kBorder) {
  mark_mines(board, *this, budget);
  flood_openings(*this, budget);
}

BorderedCells::BorderedCells(const BorderedCells& whole, std::vector<CellKind> kinds)
    : width(whole.width), height(whole.height), steps(whole.steps), kind(std::move(kinds)) {
  Budget unlimited;
  flood_openings(*this, unlimited);
}

}  // namespace floodfront
