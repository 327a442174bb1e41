// The moves of a path, and what they cost in whole units.
#pragma once

#include <vector>

#include "expansion/distance/units.hpp"

namespace floodfront::expansion {

using Offset = ByAxis<int>;

/// The other cells are given from where it starts.
struct PathMove {
  Offset step{};
  std::vector<Offset> crossed{};  ///< by a knight's move; their costs count
  std::vector<Offset> passed{};   ///< by a diagonal move; they must be free
};

/// A move's measure is floor(sum of its cells' scaled costs * `factor`). Rounding down keeps a cell that is
/// exactly as far as the reach within it, and the cheapest move has at least 2^14 units, so that less than
/// one part in 16,384 is lost.
class Stencil {
 public:
  explicit Stencil(const Survey& survey);

  [[nodiscard]] int dimensions() const { return dimensions_; }
  [[nodiscard]] const std::vector<PathMove>& moves() const { return moves_; }

  /// The most cells that a move goes along one axis.
  [[nodiscard]] int stride() const { return stride_; }

  [[nodiscard]] Yardstick yardstick() const { return yardstick_; }

  /// A power of two that brings the least cost to between 1 and 2.
  [[nodiscard]] double cost_scale() const { return cost_scale_; }

  /// For a move that starts in row `y`. It is the same for the move back.
  [[nodiscard]] double factor(const PathMove& move, std::int64_t y) const;

 private:
  const Survey& survey_;
  int dimensions_;
  int stride_ = 1;
  std::vector<PathMove> moves_;
  Lattice lattice_;
  double cost_scale_;
  double units_for_grain_ = 1;
  Yardstick yardstick_;
};

}  // namespace floodfront::expansion
