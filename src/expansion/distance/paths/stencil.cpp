#include "expansion/distance/paths/stencil.hpp"

#include <algorithm>

namespace floodfront::expansion {
namespace {

constexpr int kCheapestMoveBits = 14;

// Every corner of the bounding box but the two ends.
std::vector<Offset> corners_between(const Offset& step) {
  std::vector<Offset> corners;
  for (int axes = 1; axes < 8; ++axes) {
    const Offset corner{(axes & 1) * step[0], (axes >> 1 & 1) * step[1], (axes >> 2) * step[2]};
    if (corner != Offset{} && corner != step && std::ranges::count(corners, corner) == 0)
      corners.push_back(corner);
  }
  return corners;
}

std::vector<PathMove> moves_of(int neighbours, int dimensions, bool corners) {
  const int longest = neighbours == 4 || neighbours == 6 ? 1 : neighbours == 16 ? 5 : 3;  // squared
  std::vector<PathMove> moves;
  for (int z = 2 - dimensions; z <= dimensions - 2; ++z)
    for (int y = -2; y <= 2; ++y)
      for (int x = -2; x <= 2; ++x) {
        const int length = x * x + y * y + z * z;
        if (length == 0 || length == 4 || length > longest) continue;
        PathMove& move = moves.emplace_back(PathMove{.step = {x, y, z}});
        if (length == 5) {
          move.crossed = {{x / 2, y / 2, 0}, {x - x / 2, y - y / 2, 0}};
        } else if (!corners) {
          move.passed = corners_between(move.step);
        }
      }
  return moves;
}

}  // namespace

Stencil::Stencil(const Survey& survey)
    : survey_(survey),
      dimensions_(survey.growth().depth > 1 ? 3 : 2),
      lattice_(lattice_of(survey)),
      cost_scale_(std::ldexp(1, -std::ilogb(survey.whole().least_cost))) {
  const Growth& growth = survey.growth();
  const int neighbours = growth.neighbours != 0 ? growth.neighbours : dimensions_ == 3 ? 26 : 16;
  moves_ = moves_of(neighbours, dimensions_, growth.corners);
  stride_ = neighbours == 16 ? 2 : 1;

  double shortest = kNoReach;  // in grains
  if (growth.row_spacings.empty()) {
    for (const double step : lattice_.steps) shortest = step > 0 ? std::min(shortest, step) : shortest;
  } else {
    lattice_.grain = 1;
    for (const Spacing& row : growth.row_spacings) shortest = std::min({shortest, row.x, row.y});
  }
  if (shortest == kNoReach) shortest = 1;
  // Only a wrapped move goes along an axis of one cell, and it gains nothing.
  std::ranges::replace(lattice_.steps, 0, shortest);
  const double cheapest = shortest * survey.whole().least_cost * cost_scale_;
  units_for_grain_ = std::ldexp(1, kCheapestMoveBits - std::ilogb(cheapest));
  yardstick_.unit = lattice_.grain / units_for_grain_ / cost_scale_;
}

double Stencil::factor(const PathMove& move, std::int64_t y) const {
  ByAxis<double> steps = lattice_.steps;
  if (const std::vector<Spacing>& rows = survey_.growth().row_spacings; !rows.empty()) {
    const Spacing& from = rows[wrapped(y, std::ssize(rows))];
    const Spacing& to = rows[wrapped(y + move.step[1], std::ssize(rows))];
    steps = {(from.x + to.x) / 2, (from.y + to.y) / 2, 0};
  }
  double squared = 0;
  for (int axis = 0; axis < 3; ++axis)
    squared += move.step[axis] * steps[axis] * move.step[axis] * steps[axis];
  return std::sqrt(squared) * kSlack * units_for_grain_ / static_cast<double>(2 + move.crossed.size());
}

}  // namespace floodfront::expansion
