#include "floodfront/minesweeper.hpp"
#include "minesweeper/regions.hpp"

namespace floodfront {

std::int64_t min_clicks(const Board& board, const Execution& /*execution*/) {
  const BitGrid zeros = zeros_of(board);
  return count_components(zeros) + lone_cells_of(board, zeros).count();
}

}  // namespace floodfront
