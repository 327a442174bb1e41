#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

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
  [[nodiscard]] Lists transposed(int values) const {
    Lists result;
    result.starts_.assign(static_cast<std::size_t>(values) + 1, 0);
    result.values_.resize(values_.size());
    for (const int value : values_) ++result.starts_[value];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    for (int list = size() - 1; list >= 0; --list)
      for (const int value : (*this)[list]) result.values_[--result.starts_[value]] = list;
    return result;
  }

 private:
  std::vector<int> starts_{0};
  std::vector<int> values_;
};

}  // namespace floodfront
