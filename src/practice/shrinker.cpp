#include "practice/shrinker.hpp"

#include <algorithm>
#include <utility>

namespace floodfront::practice {

Shrinker::Shrinker(const ContestProblem& problem, Test failing, std::function<bool(const Test&)> fails,
                   std::function<bool()> out_of_time)
    : problem_(problem),
      best_(std::move(failing)),
      fails_(std::move(fails)),
      out_of_time_(std::move(out_of_time)) {}

bool Shrinker::shrink() {
  do {
    problem_.simplify(*this);
  } while (std::exchange(improved_, false));
  return !out_of_time_();
}

bool Shrinker::attempt(Test simpler) {
  if (out_of_time_()) return false;
  if (!tried_.insert(std::hash<std::string>{}(problem_.input(simpler))).second || !fails_(simpler))
    return false;
  best_ = std::move(simpler);
  improved_ = true;
  return true;
}

void Shrinker::remove_items(const std::function<int(const Test&)>& items, const Removal& remove) {
  int left = items(best_);
  for (int chunk = left; chunk > 0; chunk /= 2) {
    // From the end, so that a removal does not renumber the items that are still to be tried.
    for (int end = left; end > 0 && !out_of_time_(); end = std::min(end - chunk, left)) {
      const int first = std::max(end - chunk, 0);
      Test simpler = best_;
      if (remove(simpler, first, end - first) && attempt(std::move(simpler))) left = items(best_);
    }
  }
}

void Shrinker::clear_cells(std::size_t grid, std::string_view symbols,
                           const std::function<bool(Test&)>& repair) {
  remove_items(
      [&](const Test& test) { return static_cast<int>(cells_with(test.grids[grid], symbols).size()); },
      [&](Test& test, int first, int count) {
        const std::vector<GridCell> cells = cells_with(test.grids[grid], symbols);
        for (int index = first; index < first + count; ++index) put(test.grids[grid], cells[index], '.');
        return repair(test);
      });
}

}  // namespace floodfront::practice
