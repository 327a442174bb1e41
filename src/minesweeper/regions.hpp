// The kinds of safe cells on a board, as whole grids, and the groups that cells form.
#pragma once

#include <cstdint>
#include <vector>

#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// `cells` and their 8 neighbours.
[[nodiscard]] BitGrid dilated(const BitGrid& cells);

/// The safe cells with no mine among their neighbours.
[[nodiscard]] BitGrid zeros_of(const Board& board);

/// The numbered cells that touch no zero, given `zeros_of(board)`.
[[nodiscard]] BitGrid lone_cells_of(const Board& board, const BitGrid& zeros);

/// The first cell of each 8-connected group of set cells, in reading order.
[[nodiscard]] std::vector<Point> component_starts(const BitGrid& cells);

}  // namespace floodfront
