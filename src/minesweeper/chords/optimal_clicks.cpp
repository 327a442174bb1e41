#include "floodfront/analysis.hpp"
#include "minesweeper/chords/order.hpp"
#include "minesweeper/chords/plan.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep.hpp"
#include "minesweeper/zini.hpp"

namespace floodfront {

Optimum optimal_clicks(const Board& board, const SearchLimits& limits, const Execution& execution) {
  using namespace chords;
  Budget budget(limits, execution);
  const Cells cells(board);
  std::vector<int> chosen;
  int bound = cells.bbbv;
  try {
    const Problem whole = problem_of(cells, budget);
    const Lists parts = independent_parts(whole, useful_chords(whole, budget), budget);
    Cutter cutter(whole, budget);
    for (int i = 0; i < parts.size(); ++i) {
      const Problem unordered = cutter.cut(parts[i]);
      const Problem part = Cutter(unordered, budget).cut(narrow_order(unordered, budget));
      const auto solution = sweep(part, limits.memory_bytes, budget);
      if (!solution) throw OutOfTime{};
      bound -= solution->saving;
      for (int chord = 0; chord < part.size(); ++chord)
        if (solution->choice[chord]) chosen.push_back(cells.at(part.spots[chord].x, part.spots[chord].y));
    }
  } catch (const OutOfTime&) {
    bound = (cells.bbbv + 7) / 8;
    if (has_zini(board)) chosen = zini_of(cells).chords;
  }
  Optimum optimum{.lower_bound = bound, .plan = plan_of(cells, chosen)};
  optimum.clicks = std::ssize(optimum.plan);
  return optimum;
}

}  // namespace floodfront
