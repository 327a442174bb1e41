// A growth, checked and put in the form that both engines of `grow` read.
#pragma once

#include <array>
#include <span>
#include <string>

#include "base/memory.hpp"
#include "floodfront/growth.hpp"

namespace floodfront::expansion {

/// A place in Growth::growers, from 1. As the owner of a cell, 0 means nobody.
using Rank = std::uint32_t;

/// One value for each of x, y and z.
template <class Value>
using ByAxis = std::array<Value, 3>;

/// Distances are whole numbers of units that depend on these alone. A part of a larger map is given the
/// larger one's, so that it rounds alike.
struct WholeMap {
  ByAxis<std::int64_t> size{};
  double least_cost = 1;
};

inline constexpr double kLeastMeasure = 1e-100;  ///< of a spacing or a cost
inline constexpr double kMostMeasure = 1e100;
inline constexpr double kMostCostSpan = 1e9;  ///< the dearest cost over the cheapest

/// The cells of a source, from `first` to `last` in their row.
struct SourceRun {
  std::int32_t first;
  std::int32_t last;
  Rank rank;
};

class Survey {
 public:
  /// Keeps a reference to the growth, but does not read its sources again. Throws Error as `grow` does.
  Survey(const Growth& growth, const std::optional<WholeMap>& whole, const Execution& execution);

  [[nodiscard]] const Growth& growth() const { return growth_; }
  [[nodiscard]] const WholeMap& whole() const { return whole_; }
  [[nodiscard]] ByAxis<std::int64_t> size() const { return {growth_.width, growth_.height, growth_.depth}; }
  [[nodiscard]] std::int64_t rows() const { return growth_.height * growth_.depth; }
  [[nodiscard]] std::int64_t cells() const { return growth_.width * rows(); }
  [[nodiscard]] Rank ranks() const { return static_cast<Rank>(growth_.growers.size()); }
  [[nodiscard]] double longest_reach() const { return longest_reach_; }
  [[nodiscard]] bool wraps(int axis) const;

  [[nodiscard]] bool is_straight() const { return !free_; }

  /// Only for paths: set where neither the ground nor the cost is a wall.
  [[nodiscard]] const BitGrid& free() const { return *free_; }

  /// From left to right, and without overlap.
  [[nodiscard]] std::span<const SourceRun> runs(std::int64_t row) const {
    return {runs_.data() + row_starts_[row], runs_.data() + row_starts_[row + 1]};
  }

  /// "x=3, y=4", with z in a volume.
  [[nodiscard]] std::string position(std::int64_t x, std::int64_t row) const;

 private:
  template <class Cost>
  void read_costs(std::span<const Cost> costs, const Execution& execution);
  void list_runs();

  const Growth& growth_;
  WholeMap whole_;
  double longest_reach_ = 0;
  std::optional<BitGrid> free_;
  RawVector<SourceRun> runs_;
  std::vector<std::size_t> row_starts_;
};

/// The value from 0 to `size` - 1 that `index` stands for on an axis that wraps.
constexpr std::int64_t wrapped(std::int64_t index, std::int64_t size) {
  return index >= 0 && index < size ? index : (index % size + size) % size;
}

}  // namespace floodfront::expansion
