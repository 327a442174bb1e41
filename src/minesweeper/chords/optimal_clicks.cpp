#include <algorithm>

#include "base/text.hpp"
#include "floodfront/analysis.hpp"
#include "floodfront/error.hpp"
#include "minesweeper/chords/search.hpp"
#include "minesweeper/zini.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kGreedyBytesPerCell = 64;

/// Lists of up to 9 entries a cell are indexed by `int`.
constexpr std::int64_t kMostCells = std::int64_t{1} << 27;

/// A chord has a mine beside it, so no click opens more than 7 units of 3BV.
std::int64_t least_conceivable(std::int64_t bbbv) { return (bbbv + 6) / 7; }

void check_limits(const SearchLimits& limits) {
  if (!(limits.time.count() >= 0))
    throw Error(formatted("expected a time limit of 0 seconds or more, found {}", limits.time.count()));
  if (limits.memory_bytes < 0)
    throw Error(formatted("expected a memory limit of 0 bytes or more, found {}", limits.memory_bytes));
}

}  // namespace

Optimum optimal_clicks(const Board& board, const SearchLimits& limits, const Execution& execution) {
  check_limits(limits);
  chords::Budget budget(limits, execution);
  const std::int64_t size = (board.width() + 2) * (board.height() + 2);
  Optimum optimum;
  if (!has_zini(board) && (size > kMostCells || size * kGreedyBytesPerCell > limits.memory_bytes)) {
    optimum.plan = click_plan(board);
    optimum.clicks = std::ssize(optimum.plan);
    optimum.lower_bound = least_conceivable(optimum.clicks);
    return optimum;
  }

  const BorderedCells cells(board);
  std::vector<int> greedy;
  if (has_zini(board)) {
    greedy = zini_of(cells).chords;
  } else {
    chords::within_time([&] { greedy = greedy_chords(cells, [&] { budget.spend(); }); });
  }
  optimum.plan = chords::plan_of(cells, greedy);
  optimum.lower_bound = least_conceivable(cells.bbbv);

  const std::int64_t sweep_bytes = limits.memory_bytes - size * chords::kSearchBytesPerCell;
  if (sweep_bytes > 0) {
    const chords::Finding finding = chords::search(cells, sweep_bytes, budget);
    optimum.lower_bound = std::max<std::int64_t>(optimum.lower_bound, cells.bbbv - finding.most_saving);
    if (cells.bbbv - finding.saving < std::ssize(optimum.plan))
      optimum.plan = chords::plan_of(cells, finding.chords);
  }
  optimum.clicks = std::ssize(optimum.plan);
  return optimum;
}

}  // namespace floodfront
