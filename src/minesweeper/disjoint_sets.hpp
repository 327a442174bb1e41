#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace floodfront {

/// Union-find over the numbers from 0, in which a set is known by its least member.
template <class Member>
class DisjointSets {
 public:
  explicit DisjointSets(Member size = 0) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  /// A new member, in a set of its own.
  Member add() { return parents_.emplace_back(static_cast<Member>(parents_.size())); }

  Member find(Member member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  /// Whether the two were apart.
  bool unite(Member first, Member second) {
    first = find(first);
    second = find(second);
    parents_[std::max(first, second)] = std::min(first, second);
    return first != second;
  }

 private:
  std::vector<Member> parents_;
};

}  // namespace floodfront
