#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "minesweeper/budget.hpp"

namespace floodfront {

/// Many short lists of indices, stored back to back.
class Lists {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] std::span<const int> operator[](int list) const {
    return {values_.data() + starts_[list], values_.data() + starts_[list + 1]};
  }

  /// A list is written by calls of `add` and one of `end_list`.
  void add(int value) { values_.push_back(value); }
  void end_list() { starts_.push_back(static_cast<int>(values_.size())); }

  void reserve(std::size_t lists, std::size_t values) {
    starts_.reserve(lists + 1);
    values_.reserve(values);
  }

  /// For each value in [0, values), the lists that hold it, in ascending order.
  [[nodiscard]] Lists transposed(int values, Budget& budget) const {
    Lists result;
    result.starts_.assign(static_cast<std::size_t>(values) + 1, 0);
    result.values_.resize(values_.size());
    const int count = static_cast<int>(values_.size());
    budget.pass(count, [&](int i) { ++result.starts_[values_[i]]; });
    int total = 0;
    budget.pass(values + 1, [&](int value) { result.starts_[value] = total += result.starts_[value]; });
    int list = size();
    budget.pass(count, [&](int done) {
      const int i = count - 1 - done;
      while (starts_[list] > i) --list;
      result.values_[--result.starts_[values_[i]]] = list;
    });
    return result;
  }

 private:
  std::vector<int> starts_{0};
  std::vector<int> values_;
};

}  // namespace floodfront
