#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "floodfront/analysis.hpp"
#include "floodfront/error.hpp"
#include "minesweeper/chords/search.hpp"
#include "minesweeper/zini.hpp"

namespace floodfront {
namespace {

/// Lists of up to 9 entries a cell are indexed by `int`.
constexpr std::int64_t kMostCells = std::int64_t{1} << 27;

/// A chord has a mine beside it, so no click opens more than 7 units of 3BV.
std::int64_t least_conceivable(std::int64_t bbbv) { return (bbbv + 6) / 7; }

/// Nothing if memory or time is too short. A board that has ZiNi is small, and is promised a plan as good.
std::optional<BorderedCells> cells_of(const Board& board, std::int64_t memory_bytes, Budget& budget) {
  if (Budget unlimited; has_zini(board)) return BorderedCells(board, unlimited);
  std::optional<BorderedCells> cells;
  const std::int64_t size = (board.width() + 2) * (board.height() + 2);
  if (size <= kMostCells && BorderedCells::most_bytes(board.width(), board.height()) <= memory_bytes)
    within_time([&] { cells.emplace(board, budget); });
  return cells;
}

Optimum with_plain_clicks(const Board& board) {
  std::vector<Click> plan = click_plan(board);
  return {.clicks = std::ssize(plan),
          .lower_bound = least_conceivable(std::ssize(plan)),
          .plan = std::move(plan)};
}

}  // namespace

namespace chords {

void check_limits(const SearchLimits& limits) {
  if (!(limits.time.count() >= 0))
    throw Error(formatted("expected a time limit of 0 seconds or more, found {}", limits.time.count()));
  if (limits.memory_bytes < 0)
    throw Error(formatted("expected a memory limit of 0 bytes or more, found {}", limits.memory_bytes));
}

Optimum optimum_of(const BorderedCells& cells, std::span<const int> guess, std::int64_t lower_bound,
                   std::int64_t memory_bytes, Budget& budget) {
  // In a game in progress, a chord on a zero can open 8 units.
  Optimum optimum{.lower_bound = std::max<std::int64_t>(lower_bound, (cells.bbbv + 7) / 8),
                  .plan = plan_of(cells, guess)};
  const std::int64_t sweep_bytes = memory_bytes - search_bytes(cells);
  if (sweep_bytes > 0 && std::ssize(optimum.plan) > optimum.lower_bound) {
    const Finding finding = search(cells, sweep_bytes, budget);
    optimum.lower_bound = std::max<std::int64_t>(optimum.lower_bound, cells.bbbv - finding.most_saving);
    if (cells.bbbv - finding.saving < std::ssize(optimum.plan)) optimum.plan = plan_of(cells, finding.chords);
  }
  optimum.clicks = std::ssize(optimum.plan);
  return optimum;
}

}  // namespace chords

Optimum optimal_clicks(const Board& board, const SearchLimits& limits, const Execution& execution) {
  chords::check_limits(limits);
  Budget budget(limits, execution);
  const std::optional<BorderedCells> cells = cells_of(board, limits.memory_bytes, budget);
  if (!cells) return with_plain_clicks(board);

  const std::vector<int> greedy = has_zini(board) ? zini_of(*cells).chords : greedy_chords(*cells, budget);
  return chords::optimum_of(*cells, greedy, least_conceivable(cells->bbbv), limits.memory_bytes, budget);
}

}  // namespace floodfront
