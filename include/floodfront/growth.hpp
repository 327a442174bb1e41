#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "floodfront/expansion.hpp"

namespace floodfront {

inline constexpr double kNoReach = std::numeric_limits<double>::infinity();

/// The distance between the centres of neighbouring cells along each axis, in any one unit.
struct Spacing {
  double x = 1;
  double y = 1;
  double z = 1;
  friend bool operator==(const Spacing&, const Spacing&) = default;
};

struct Grower {
  Label label = 1;
  double reach = kNoReach;  ///< the cells that are nearest to it, but farther than this, stay unowned
  friend bool operator==(const Grower&, const Grower&) = default;
};

/// A caller's array with the cost of crossing each cell, for each unit of length, or nothing.
using Costs = CellArray<const std::uint8_t, const std::uint16_t, const std::int32_t, const std::int64_t,
                        const float, const double>;

/// Each cell goes to the label with the least (distance, label). Without `ground`, `costs`, `neighbours` or
/// `row_spacings` distance is the straight line; with any of them it is the cheapest path of moves.
///
/// A volume is its planes one below the other: row y of plane z is row z * height + y of the ground, the
/// sources and every array.
struct Growth {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t depth = 1;

  std::vector<Grower> growers{};    ///< in strictly ascending order of label
  std::vector<Source> sources{};    ///< in any order; a grower may have none
  std::optional<BitGrid> ground{};  ///< set where there is no wall
  Costs costs{};                    ///< above 0; NaN and infinity are walls

  Spacing spacing{};
  std::vector<Spacing> row_spacings{};  ///< in place of `spacing`, one for each row of a flat map of a globe

  /// 4, 8 or 16 in a plane, and 6 or 26 in a volume. 0 means 16 at a depth of 1, and otherwise 26.
  int neighbours = 0;
  bool corners = false;  ///< whether a diagonal move may pass the corner of a wall
  Wrap wrap = Wrap::kNone;
  Ties ties = Ties::kFirst;  ///< neutral ties need one common reach
};

/// What to record beyond the counts.
struct GrowthRecords {
  /// Each cell's owner, or 0. The type must hold the largest label.
  CellArray<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t> owners{};

  /// Each cell's distance from its owner, or infinity if it has none.
  CellArray<float, double> distances{};

  /// If not null, becomes a grid in which the contested cells are set.
  BitGrid* contested = nullptr;
};

/// Overwrites every value of the arrays in `records`. The outcome's cells are in the order of the growers.
/// Time: about O(cells), twice that with neutral ties. Memory: at most 10 bytes a cell, and the sources.
///
/// Throws Error for a source outside the grid, on a wall, on another label's source or of no listed grower;
/// for growers out of order; for a cost, spacing or reach that is not as above; for an array of the wrong
/// size or of too small a type; and past the limits in docs/limits.md.
[[nodiscard]] Outcome grow(const Growth& growth, const GrowthRecords& records = {},
                           const Execution& execution = {});

}  // namespace floodfront
