// The states of a sweep at one frontier.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"

namespace floodfront::chords {

/// All that the chords ahead need to know of one choice among the chords behind.
struct State {
  Word assets;           ///< live items that favour a chord: mines already flagged, units not yet hit
  int cost;              ///< clicks above 3BV if no further chord is played
  int shape;             ///< an index into `Shapes`
  int trail;             ///< where the sweep keeps the earlier decisions
  std::uint32_t recent;  ///< the latest decisions
};

/// A shape lists the groups that can still grow, each as the moves that would join it, in ascending
/// order. Equal shapes are stored once.
class Shapes {
 public:
  [[nodiscard]] int size() const { return static_cast<int>(starts_.size()) - 1; }
  [[nodiscard]] std::span<const Word> operator[](int shape) const {
    return {groups_.data() + starts_[shape], groups_.data() + starts_[shape + 1]};
  }

  [[nodiscard]] std::int64_t group_bytes() const { return std::ssize(groups_) * std::int64_t{sizeof(Word)}; }

  /// Empties the store and makes room for up to `most` shapes.
  void reset(std::size_t most) {
    groups_.clear();
    starts_.assign(1, 0);
    table_.assign(std::bit_ceil(2 * most), -1);
  }

  /// A shape is written by calls of `add`, in any order, and one of `end_shape`, which returns its index.
  void add(Word group) {
    if (group == 0) return;
    std::size_t place = groups_.size();
    groups_.push_back(group);
    for (; place > starts_.back() && groups_[place - 1] > group; --place) groups_[place] = groups_[place - 1];
    groups_[place] = group;
  }

  int end_shape() {
    const std::span<const Word> groups = std::span(groups_).subspan(starts_.back());
    Word hash = 0;
    for (const Word group : groups) hash = (std::rotl(hash, 29) ^ group) * 0x9E3779B97F4A7C15;
    for (std::size_t place = hash >> std::countl_zero(Word{table_.size() - 1});; ++place) {
      int& shape = table_[place & (table_.size() - 1)];
      if (shape < 0) {
        shape = size();
        starts_.push_back(groups_.size());
        return shape;
      }
      if (std::ranges::equal((*this)[shape], groups, [](Word a, Word b) { return a == b; })) {
        groups_.resize(starts_.back());
        return shape;
      }
    }
  }

 private:
  std::vector<Word> groups_;
  std::vector<std::size_t> starts_{0};
  std::vector<int> table_;  // open addressing
};

struct StateSet {
  std::vector<State> states;
  Shapes shapes;
};

}  // namespace floodfront::chords
