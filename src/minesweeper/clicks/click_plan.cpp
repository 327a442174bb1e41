#include "base/bits.hpp"
#include "floodfront/minesweeper.hpp"
#include "minesweeper/regions.hpp"

namespace floodfront {

std::vector<Click> click_plan(const Board& board) {
  const BitGrid zeros = zeros_of(board);
  const BitGrid lone = lone_cells_of(board, zeros);
  const std::vector<Point> openings = component_starts(zeros);

  std::vector<Click> plan;
  plan.reserve(openings.size() + static_cast<std::size_t>(lone.count()));
  for (const Point cell : openings) plan.push_back({.cell = cell});
  for_each_cell(lone, [&](std::int64_t x, std::int64_t y) { plan.push_back({.cell = {x, y}}); });
  return plan;
}

}  // namespace floodfront
