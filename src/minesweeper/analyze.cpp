#include "floodfront/analysis.hpp"
#include "minesweeper/regions.hpp"
#include "minesweeper/zini.hpp"

namespace floodfront {

Analysis analyze(const Board& board) {
  const BitGrid zeros = zeros_of(board);
  const BitGrid lone = lone_cells_of(board, zeros);
  Analysis analysis{.width = board.width(),
                    .height = board.height(),
                    .mines = board.mines.count(),
                    .openings = std::ssize(component_starts(zeros)),
                    .islands = std::ssize(component_starts(lone))};
  analysis.bbbv = analysis.openings + lone.count();
  if (has_zini(board)) {
    Budget unlimited;
    const Zini zini = zini_of(BorderedCells(board, unlimited));
    analysis.zini = zini.greedy;
    analysis.human_zini = zini.human;
    analysis.zini_8way = zini.eight_way;
  }
  return analysis;
}

}  // namespace floodfront
