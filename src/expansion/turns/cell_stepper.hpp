// The path for thin fronts: a breadth-first search, cell by cell. It serves every rule.
#pragma once

#include <span>

#include "expansion/front.hpp"
#include "expansion/ledger.hpp"

namespace floodfront::expansion {

class CellStepper {
 public:
  CellStepper(Field& field, Ledger& ledger) : field_(field), ledger_(ledger) {}

  /// Takes at least one step and at most `steps`, and stops early if the front dies out or grows to its
  /// `review_size`. Time O(cells taken + cells in the front).
  void advance(Front& front, std::int64_t steps);

 private:
  template <Neighbours kNeighbours, bool kWraps>
  void advance_with(Front& front, std::int64_t end);
  std::span<Cell> take_neutral(std::span<Cell> claims);
  void report(const Front& front, std::span<const Cell> taken);

  Field& field_;
  Ledger& ledger_;
  std::array<RawVector<Cell>, 2> buffers_;  // steps write to each in turn

  // For neutral ties, and all clear between steps: what earlier players claim, and what two claim.
  ZeroedArray<Tile> claimed_;
  ZeroedArray<Tile> tied_;
};

}  // namespace floodfront::expansion
