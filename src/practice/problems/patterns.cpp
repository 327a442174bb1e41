#include "practice/problems/patterns.hpp"

namespace floodfront::practice {
namespace {

// Digs a corridor from the top left, two cells at a time, and backs up at each dead end. `choose` picks
// one of the steps that lead to new ground, given the step before.
template <class Choose>
Rows dug(int height, int width, Choose choose) {
  Rows rows(height, std::string(width, '#'));
  std::vector<GridCell> path{{0, 0}};
  put(rows, path.back(), '.');
  for (GridCell heading = kFourSteps[0]; !path.empty();) {
    const GridCell cell = path.back();
    std::vector<GridCell> steps;
    for (const GridCell step : kFourSteps)
      if (at(rows, cell + step + step) == '#') steps.push_back(step);
    if (steps.empty()) {
      path.pop_back();
      continue;
    }
    heading = choose(steps, heading);
    put(rows, cell + heading, '.');
    put(rows, path.emplace_back(cell + heading + heading), '.');
  }
  return rows;
}

}  // namespace

std::vector<GridCell> cells_with(const Rows& rows, std::string_view symbols) {
  std::vector<GridCell> cells;
  for (int y = 0; y < height_of(rows); ++y)
    for (int x = 0; x < width_of(rows); ++x)
      if (symbols.find(rows[y][x]) != std::string::npos) cells.push_back({y, x});
  return cells;
}

std::string text_of(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text.append(row).push_back('\n');
  return text;
}

Rows open_field(int height, int width) {
  return drawn(height, width, [](int, int) { return '.'; });
}

Rows checkerboard(int height, int width) {
  return drawn(height, width, [](int y, int x) { return (y + x) % 2 == 1 ? '#' : '.'; });
}

Rows scattered(int height, int width, double density, Random& random) {
  return drawn(height, width, [&](int, int) { return random.chance(density) ? '#' : '.'; });
}

Rows rooms(int height, int width, int room) {
  const auto is_wall = [room](int line) { return line % (room + 1) == room; };
  return drawn(height, width, [&](int y, int x) { return is_wall(y) || is_wall(x) ? '#' : '.'; });
}

Rows snake(int height, int width) {
  return drawn(height, width,
               [width](int y, int x) { return y % 2 == 0 || x == (y % 4 == 1 ? width - 1 : 0) ? '.' : '#'; });
}

Rows spiral(int height, int width) {
  return dug(height, width, [](const std::vector<GridCell>& steps, GridCell heading) {
    for (const GridCell step : steps)
      if (step == heading) return step;
    return steps.front();
  });
}

Rows maze(int height, int width, Random& random) {
  return dug(height, width,
             [&random](const std::vector<GridCell>& steps, GridCell) { return one_of(steps, random); });
}

Rows any_corridor(int height, int width, Random& random) {
  const std::int64_t kind = random.below(3);
  if (kind == 0) return snake(height, width);
  return kind == 1 ? spiral(height, width) : maze(height, width, random);
}

}  // namespace floodfront::practice
