// Minesweeper played a cell at a time, straight from the rules, and boards that are hard on fast code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "floodfront/minesweeper.hpp"

namespace floodfront::test {

/// Clicks each closed zero in reading order, then each safe cell that is still closed.
[[nodiscard]] std::vector<Click> naive_click_plan(const Board& board);
[[nodiscard]] std::int64_t naive_min_clicks(const Board& board);

/// Rows of `*` and `.` with a slash between them, such as "*../...".
[[nodiscard]] Board board_of(std::string_view rows);

/// Rows of `*` and `.`, each followed by `line_end`.
[[nodiscard]] std::string text_of(const Board& board, std::string_view line_end = "\n");

/// The board whose cell (x, y) is bit y * width + x of `mines`.
[[nodiscard]] Board numbered_board(std::int64_t width, std::int64_t height, std::uint64_t mines);

/// Each cell is a mine with the chance `density`.
[[nodiscard]] Board random_board(std::int64_t width, std::int64_t height, double density, std::uint64_t seed);

/// Empty, full, checkerboards, stripes, lattices, rings within rings, a spiral, a maze and random ones.
[[nodiscard]] std::vector<Board> awkward_boards(std::int64_t width, std::int64_t height, std::uint64_t seed);

}  // namespace floodfront::test
