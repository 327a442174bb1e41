#pragma once

#include <numeric>
#include <vector>

namespace floodfront::chords {

class DisjointSets {
 public:
  explicit DisjointSets(int size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  /// The least member of the set.
  int find(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Whether the two were apart.
  bool unite(int first, int second) {
    first = find(first);
    second = find(second);
    parents_[std::max(first, second)] = std::min(first, second);
    return first != second;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace floodfront::chords
