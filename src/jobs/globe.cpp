#include "jobs/globe.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace floodfront {
namespace {

constexpr double kFlattening = 1 / 298.257223563;
constexpr double kEccentricitySquared = kFlattening * (2 - kFlattening);
constexpr double kRadiansInDegree = std::numbers::pi / 180;

// The area from the equator to a latitude, for each radian of longitude (Snyder, Map Projections, 3-12).
double zone_area(double latitude) {
  const double eccentricity = std::sqrt(kEccentricitySquared);
  const double sine = std::sin(latitude);
  return kEquatorRadius * kEquatorRadius * (1 - kEccentricitySquared) / 2 *
         (sine / (1 - kEccentricitySquared * sine * sine) + std::atanh(eccentricity * sine) / eccentricity);
}

}  // namespace

double Globe::squared_chord(std::int64_t row, std::int64_t other_row, std::int64_t columns_apart) const {
  const Parallel& one = rows[row];
  const Parallel& other = rows[other_row];
  // Past half a turn it goes on rising, for a map that does not wrap.
  const double angle = static_cast<double>(columns_apart) * column_angle;
  const double across = angle < std::numbers::pi ? std::sin(angle / 2) : angle / std::numbers::pi;
  return (one.radius - other.radius) * (one.radius - other.radius) +
         (one.rise - other.rise) * (one.rise - other.rise) + 4 * one.radius * other.radius * across * across;
}

Globe globe_of(double top, double column_step, double row_step, std::int64_t rows) {
  Globe globe{.column_angle = std::abs(column_step) * kRadiansInDegree};
  const auto edge = [&](std::int64_t row) {
    return std::clamp(top + static_cast<double>(row) * row_step, -90.0, 90.0) * kRadiansInDegree;
  };
  for (std::int64_t row = 0; row < rows; ++row) {
    const double latitude = (edge(row) + edge(row + 1)) / 2;
    const double sine = std::sin(latitude);
    const double squeeze = 1 - kEccentricitySquared * sine * sine;
    // The radii of curvature, east to west and along the meridian.
    const double normal = kEquatorRadius / std::sqrt(squeeze);
    const double meridian = normal * (1 - kEccentricitySquared) / squeeze;
    const double radius = normal * std::cos(latitude);
    globe.rows.push_back(
        {.radius = radius,
         .rise = normal * (1 - kEccentricitySquared) * sine,
         .spacing = {radius * globe.column_angle, meridian * std::abs(row_step) * kRadiansInDegree},
         .cell_area = std::abs(zone_area(edge(row)) - zone_area(edge(row + 1))) * globe.column_angle});
  }
  return globe;
}

}  // namespace floodfront
