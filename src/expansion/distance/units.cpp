#include "expansion/distance/units.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront::expansion {

Lattice lattice_of(const Survey& survey) {
  constexpr int kLargestDenominator = 10'000;
  const Spacing& spacing = survey.growth().spacing;
  ByAxis<double> lengths{spacing.x, spacing.y, spacing.z};
  double least = kNoReach;
  for (int axis = 0; axis < 3; ++axis) {
    if (survey.whole().size[axis] <= 1) {
      lengths[axis] = 0;
    } else {
      least = std::min(least, lengths[axis]);
    }
  }
  if (least == kNoReach) return {};

  const ByAxis<double> ratios{lengths[0] / least, lengths[1] / least, lengths[2] / least};
  for (int denominator = 1; denominator <= kLargestDenominator; ++denominator) {
    Lattice lattice{.grain = least / denominator};
    for (int axis = 0; axis < 3; ++axis) {
      const double steps = ratios[axis] * denominator;
      lattice.steps[axis] = std::round(steps);
      lattice.is_whole &= std::abs(steps - lattice.steps[axis]) <= steps * (kSlack - 1) / 8;
    }
    if (lattice.is_whole) return lattice;
  }
  return {.grain = least, .steps = ratios, .is_whole = false};
}

Metric metric_of(const Survey& survey) {
  constexpr int kMeasureBits = 60;
  constexpr int kLeastWeightBits = 20;
  const Lattice lattice = lattice_of(survey);
  const ByAxis<std::int64_t>& size = survey.whole().size;
  double diagonal = 1;  // squared
  for (int axis = 0; axis < 3; ++axis) {
    const double length = lattice.steps[axis] * static_cast<double>(size[axis]);
    diagonal += length * length;
  }
  // Weights that are no whole numbers get all the bits that there are, and are rounded down.
  const int spare_bits = std::isfinite(diagonal) ? kMeasureBits - std::ilogb(diagonal) : -kMeasureBits;
  const int halvings = lattice.is_whole && spare_bits >= 0 ? 0 : spare_bits >> 1;
  Metric metric{.yardstick = {.unit = std::ldexp(lattice.grain, -halvings), .squared = true}};
  for (int axis = 0; axis < 3; ++axis) {
    const double step = std::ldexp(lattice.steps[axis], halvings);
    const bool is_exact = step == 0 || (lattice.is_whole && halvings == 0);
    if (!is_exact && (spare_bits <= -kMeasureBits || step * step < (1 << kLeastWeightBits))) {
      const Spacing& spacing = survey.growth().spacing;
      throw Error(
          formatted("the spacings x={}, y={}, z={} cannot be measured exactly across {}x{}x{} cells; "
                    "give them with fewer digits, or nearer to each other",
                    spacing.x, spacing.y, spacing.z, size[0], size[1], size[2]));
    }
    const auto whole_step = static_cast<std::int64_t>(step);
    metric.weights[axis] = is_exact ? whole_step * whole_step : static_cast<std::int64_t>(step * step);
  }
  return metric;
}

}  // namespace floodfront::expansion
