// Grids of characters, and the shapes that tests are drawn from: `#` for a wall, `.` for a free cell.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace floodfront::practice {

using Rows = std::vector<std::string>;

struct GridCell {
  int y = 0;
  int x = 0;
  friend GridCell operator+(GridCell cell, GridCell step) { return {cell.y + step.y, cell.x + step.x}; }
  friend auto operator<=>(const GridCell&, const GridCell&) = default;
};

/// Clockwise from the east.
inline constexpr std::array<GridCell, 4> kFourSteps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
inline constexpr std::array<GridCell, 8> kEightSteps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

[[nodiscard]] inline int height_of(const Rows& rows) { return static_cast<int>(rows.size()); }
[[nodiscard]] inline int width_of(const Rows& rows) { return static_cast<int>(rows.front().size()); }

/// The cell's character, or '\0' outside the grid.
[[nodiscard]] inline char at(const Rows& rows, GridCell cell) {
  const bool inside = cell.y >= 0 && cell.x >= 0 && cell.y < height_of(rows) && cell.x < width_of(rows);
  return inside ? rows[cell.y][cell.x] : '\0';
}

inline void put(Rows& rows, GridCell cell, char symbol) { rows[cell.y][cell.x] = symbol; }

/// The cells that hold one of the `symbols`, in reading order.
[[nodiscard]] std::vector<GridCell> cells_with(const Rows& rows, std::string_view symbols);

/// Each row and a line end.
[[nodiscard]] std::string text_of(const Rows& rows);

/// The grid in which each cell is `symbol_at(y, x)`.
template <class Symbol>
[[nodiscard]] Rows drawn(int height, int width, Symbol symbol_at) {
  Rows rows(height, std::string(width, '.'));
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) rows[y][x] = symbol_at(y, x);
  return rows;
}

[[nodiscard]] Rows open_field(int height, int width);
[[nodiscard]] Rows checkerboard(int height, int width);
[[nodiscard]] Rows scattered(int height, int width, double density, Random& random);

/// Sealed rooms of `room` by `room` cells.
[[nodiscard]] Rows rooms(int height, int width, int room);

// Corridors one cell wide, which start at the top left.
[[nodiscard]] Rows snake(int height, int width);
[[nodiscard]] Rows spiral(int height, int width);
[[nodiscard]] Rows maze(int height, int width, Random& random);

/// One of those three.
[[nodiscard]] Rows any_corridor(int height, int width, Random& random);

[[nodiscard]] inline int int_between(int least, int most, Random& random) {
  return static_cast<int>(random.between(least, most));
}

template <class List>
[[nodiscard]] auto one_of(const List& list, Random& random) {
  return list[random.below(static_cast<std::int64_t>(list.size()))];
}

}  // namespace floodfront::practice
