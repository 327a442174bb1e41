#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <unordered_set>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

/// Makes a failing test smaller for as long as it still fails.
class Shrinker {
 public:
  /// Takes `count` items from the `first` on out of a test. False if no valid test is left.
  using Removal = std::function<bool(Test& test, int first, int count)>;

  Shrinker(const ContestProblem& problem, Test failing, std::function<bool(const Test&)> fails,
           std::function<bool()> out_of_time);

  /// Simplifies until no step that the problem offers still fails. False if time ran out before that.
  bool shrink();

  [[nodiscard]] const Test& best() const { return best_; }

  /// Whether a step of the current call of `ContestProblem::simplify` was kept.
  [[nodiscard]] bool improved() const { return improved_; }

  /// Keeps `simpler` if it fails too. No input is tried twice.
  bool attempt(Test simpler);

  /// Tries to remove all the items, then halves, quarters and so on down to single ones (delta debugging).
  void remove_items(const std::function<int(const Test&)>& items, const Removal& remove);

  /// The same for the cells of one grid that hold one of the `symbols`, which become free.
  void clear_cells(std::size_t grid, std::string_view symbols, const std::function<bool(Test&)>& repair);

 private:
  const ContestProblem& problem_;
  Test best_;
  std::function<bool(const Test&)> fails_;
  std::function<bool()> out_of_time_;
  std::unordered_set<std::size_t> tried_;
  bool improved_ = false;
};

/// Erases `count` elements from the `first` on. False if none is left.
template <class List>
bool erase_some(List& list, int first, int count) {
  list.erase(list.begin() + first, list.begin() + first + count);
  return !list.empty();
}

inline bool erase_columns(Rows& rows, int first, int count) {
  for (std::string& row : rows) erase_some(row, first, count);
  return !rows.empty() && width_of(rows) > 0;
}

}  // namespace floodfront::practice
