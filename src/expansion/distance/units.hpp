// Distances are measured in whole numbers, so that sums and ties are exact and the same everywhere.
#pragma once

#include <cmath>

#include "expansion/distance/survey.hpp"

namespace floodfront::expansion {

/// A few roundings of a double. A value is raised by this before it is rounded down, so that 0.3 holds
/// three steps of 0.1.
inline constexpr double kSlack = 1 + 1e-14;

/// The spacings as multiples of one length. They are whole numbers if the ratios are simple fractions, as
/// those of 0.4 and 0.094 are; otherwise the least is 1. An axis of one cell has 0.
struct Lattice {
  double grain = 1;
  ByAxis<double> steps{};
  bool is_whole = true;
};

[[nodiscard]] Lattice lattice_of(const Survey& survey);

/// What an engine's measures stand for: so many units, or the square of so many.
struct Yardstick {
  double unit = 1;
  bool squared = false;

  [[nodiscard]] double distance(std::int64_t measure) const {
    const auto units = static_cast<double>(measure);
    return (squared ? std::sqrt(units) : units) * unit;
  }

  /// The largest measure that is within `reach`, or `most` if that is less.
  [[nodiscard]] std::int64_t within(double reach, std::int64_t most) const {
    const double units = reach / unit;
    const double measure = (squared ? units * units : units) * kSlack;
    return measure < static_cast<double>(most) ? std::min(static_cast<std::int64_t>(measure), most) : most;
  }
};

/// A straight line's measure is the sum over the axes of weight * cells^2. It stays below 2^61.
struct Metric {
  ByAxis<std::int64_t> weights{};
  Yardstick yardstick{};
};

/// Throws Error if a weight would be off by more than a millionth.
[[nodiscard]] Metric metric_of(const Survey& survey);

}  // namespace floodfront::expansion
