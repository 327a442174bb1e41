#include "support/naive_clicks.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace floodfront::test {
namespace {

template <class Visit>
void for_each_cell(const BitGrid& grid, Visit visit) {
  for (std::int64_t y = 0; y < grid.height(); ++y)
    for (std::int64_t x = 0; x < grid.width(); ++x) visit(x, y);
}

template <class Visit>
void for_each_around(const BitGrid& grid, Point cell, Visit visit) {
  for (std::int64_t y = cell.y - 1; y <= cell.y + 1; ++y)
    for (std::int64_t x = cell.x - 1; x <= cell.x + 1; ++x)
      if (grid.contains(x, y)) visit(x, y);
}

bool is_zero(const Board& board, Point cell) {
  bool zero = true;
  for_each_around(board.mines, cell, [&](auto x, auto y) { zero = zero && !board.mines.get(x, y); });
  return zero;
}

template <class IsMine>
Board drawn_board(std::int64_t width, std::int64_t height, IsMine is_mine) {
  Board board{BitGrid(width, height)};
  for_each_cell(board.mines, [&](auto x, auto y) { board.mines.set(x, y, is_mine(x, y)); });
  return board;
}

}  // namespace

std::vector<Click> naive_click_plan(const Board& board) {
  BitGrid opened(board.width(), board.height());
  std::vector<Click> plan;
  std::vector<Point> waiting;
  const auto open = [&](std::int64_t x, std::int64_t y) {
    if (opened.get(x, y)) return;
    opened.set(x, y);
    if (is_zero(board, {x, y})) waiting.push_back({x, y});
  };
  const auto click = [&](std::int64_t x, std::int64_t y) {
    plan.push_back({.cell = {x, y}});
    for (open(x, y); !waiting.empty();) {
      const Point zero = waiting.back();
      waiting.pop_back();
      for_each_around(opened, zero, open);
    }
  };
  for_each_cell(opened, [&](auto x, auto y) {
    if (!opened.get(x, y) && is_zero(board, {x, y})) click(x, y);
  });
  for_each_cell(opened, [&](auto x, auto y) {
    if (!opened.get(x, y) && !board.mines.get(x, y)) click(x, y);
  });
  return plan;
}

std::int64_t naive_min_clicks(const Board& board) { return std::ssize(naive_click_plan(board)); }

Board board_of(std::string_view rows) {
  const auto width = static_cast<std::int64_t>(std::min(rows.find('/'), rows.size()));
  return drawn_board(width, (std::ssize(rows) + 1) / (width + 1),
                     [&](auto x, auto y) { return rows[y * (width + 1) + x] == '*'; });
}

std::string text_of(const Board& board, std::string_view line_end) {
  std::string text;
  for_each_cell(board.mines, [&](auto x, auto y) {
    text += board.mines.get(x, y) ? '*' : '.';
    if (x + 1 == board.width()) text += line_end;
  });
  return text;
}

Board numbered_board(std::int64_t width, std::int64_t height, std::uint64_t mines) {
  return drawn_board(width, height, [&](auto x, auto y) { return (mines >> (y * width + x) & 1) != 0; });
}

Board random_board(std::int64_t width, std::int64_t height, double density, std::uint64_t seed) {
  Random random(seed);
  return drawn_board(width, height, [&](auto, auto) { return random.chance(density); });
}

std::vector<Board> awkward_boards(std::int64_t width, std::int64_t height, std::uint64_t seed) {
  std::vector<Board> boards;
  Random random(seed);
  const auto draw = [&](auto is_mine) { boards.push_back(drawn_board(width, height, is_mine)); };
  const auto depth = [&](auto x, auto y) { return std::min({x, y, width - 1 - x, height - 1 - y}); };

  // A mine spoils three rows and columns, so lines of mines four apart leave lines of zeros one wide.
  draw([](auto, auto) { return false; });
  draw([](auto, auto) { return true; });
  draw([](auto x, auto y) { return (x + y) % 2 == 0; });
  draw([](auto x, auto y) { return x % 3 == 1 && y % 3 == 1 && (x / 3 + y / 3) % 2 == 0; });
  draw([](auto x, auto) { return x % 4 == 2; });
  draw([](auto, auto y) { return y % 4 == 2; });
  draw([](auto x, auto y) { return (x + y) % 6 == 0; });
  draw([&](auto x, auto y) { return (x + height - y) % 6 == 0; });
  draw([](auto x, auto y) { return x % 4 == 0 && y % 4 == 0; });
  draw([](auto x, auto y) { return x % 4 == 2 || y % 4 == 2; });
  draw([&](auto x, auto y) { return depth(x, y) % 4 == 2; });
  draw([&](auto x, auto y) { return std::min({x + 4, y, width - 1 - x, height - 1 - y}) % 4 == 2; });
  draw([&](auto x, auto y) { return x % 4 == 2 && (x % 8 == 2 ? y > 1 : y < height - 2); });

  // Walls of a maze with loops, near the share at which its rooms just stop being all connected.
  const Board walls = random_board(width / 2 + 1, height / 2 + 1, 0.5, random.bits());
  draw([&](auto x, auto y) {
    if (x % 4 == 0 && y % 4 == 0) return true;
    if (x % 4 == 0) return walls.mines.get(x / 2, y / 4 * 2);
    return y % 4 == 0 && walls.mines.get(std::min(x / 4 * 2 + 1, width / 2), y / 2);
  });
  for (const double density : {0.005, 0.03, 0.07, 0.1, 0.2, 0.4})
    boards.push_back(random_board(width, height, density, random.bits()));
  return boards;
}

}  // namespace floodfront::test
