#include "minesweeper/sampling/recipe.hpp"

#include <algorithm>
#include <cmath>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront {
namespace {

void check_size(const RandomBoards& boards) {
  if (boards.width < 1 || boards.height < 1)
    throw Error(formatted("expected a board of at least 1x1, found {}x{}", boards.width, boards.height));
  if (boards.width > kMaxRandomCells / boards.height)
    throw Error(formatted("expected a random board of at most {} cells, found {}x{}",
                          with_commas(kMaxRandomCells), boards.width, boards.height));
  check_grid_size(boards.width, boards.height);
}

/// The cells that the first click keeps free of mines, in reading order.
std::vector<std::uint32_t> kept_safe(const RandomBoards& boards) {
  if (boards.first_click == FirstClick::kNone) return {};
  const Point click = boards.first_cell;
  if (click.x < 0 || click.y < 0 || click.x >= boards.width || click.y >= boards.height)
    throw Error(formatted("expected a first click from 0,0 to {},{}, found {},{}", boards.width - 1,
                          boards.height - 1, click.x, click.y));
  const std::int64_t reach = boards.first_click == FirstClick::kOpening ? 1 : 0;
  std::vector<std::uint32_t> cells;
  for (std::int64_t y = click.y - reach; y <= click.y + reach; ++y)
    for (std::int64_t x = click.x - reach; x <= click.x + reach; ++x)
      if (x >= 0 && y >= 0 && x < boards.width && y < boards.height)
        cells.push_back(static_cast<std::uint32_t>(y * boards.width + x));
  return cells;
}

std::vector<Recipe::Move> moves_out_of(const std::vector<std::uint32_t>& safe, std::uint32_t candidates) {
  std::vector<Recipe::Move> moves;
  std::uint32_t spare = candidates;
  for (const std::uint32_t cell : safe) {
    if (cell >= candidates) break;
    while (std::ranges::binary_search(safe, spare)) ++spare;
    moves.push_back({.from = cell, .to = spare++});
  }
  return moves;
}

// Adding a mark takes one or two tries and removing one takes many, so the first draw aims about a
// standard deviation low. The root of a 32-bit number rounds down alike on every platform.
std::uint32_t first_chance(std::uint32_t marks, std::uint32_t candidates) {
  if (marks == 0) return 0;
  const std::uint64_t aim = marks - static_cast<std::uint32_t>(std::sqrt(static_cast<double>(marks)));
  return static_cast<std::uint32_t>((aim << kChanceDigits) / candidates);
}

}  // namespace

Recipe::Recipe(const RandomBoards& boards) {
  check_size(boards);
  const std::vector<std::uint32_t> safe = kept_safe(boards);
  width = static_cast<std::size_t>(boards.width);
  height = static_cast<std::size_t>(boards.height);
  candidates = static_cast<std::uint32_t>(width * height - safe.size());
  if (boards.mines < 0 || boards.mines > candidates)
    throw Error(formatted("expected 0 to {} mines on a {}x{} board{}, found {}", candidates, width, height,
                          safe.empty() ? "" : " with this first click", boards.mines));

  const auto mines = static_cast<std::uint32_t>(boards.mines);
  marks_are_safe = mines > candidates - mines;
  marks = marks_are_safe ? candidates - mines : mines;
  chance = first_chance(marks, candidates);
  moves = moves_out_of(safe, candidates);

  key = {static_cast<std::uint32_t>(boards.seed), static_cast<std::uint32_t>(boards.seed >> 32),
         static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  label = {mines, 0};
  if (!safe.empty()) {
    const std::int64_t cell = boards.first_cell.y * boards.width + boards.first_cell.x;
    label[1] = static_cast<std::uint32_t>(2 * cell + (boards.first_click == FirstClick::kSafe ? 1 : 2));
  }
}

ClickBounds click_bounds(const RandomBoards& boards) {
  const std::int64_t candidates = Recipe(boards).candidates;
  const std::int64_t safe = boards.width * boards.height - boards.mines;

  // With too few safe cells for a zero even in a corner, each takes a click.
  if (safe < std::min<std::int64_t>(boards.width, 2) * std::min<std::int64_t>(boards.height, 2))
    return {.least = safe, .most = safe};

  // One click opens all the cells that the first click keeps safe.
  const std::int64_t by_cells = std::min(safe, candidates - boards.mines + 1);
  // An empty board takes one click. A mine has 8 numbers beside it, and the 16 cells around those
  // leave at most 8 openings where there was one.
  const std::int64_t by_mines = 1 + (8 + 7) * boards.mines;
  return {.least = 1, .most = std::min(by_cells, by_mines)};
}

}  // namespace floodfront
