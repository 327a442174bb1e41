// The cells of a map in longitudes and latitudes, in metres on the WGS 84 ellipsoid.
#pragma once

#include <cstdint>
#include <vector>

#include "floodfront/growth.hpp"

namespace floodfront {

inline constexpr double kEquatorRadius = 6378137;

/// The circle of latitude through the middle of a row.
struct Parallel {
  double radius = 0;
  double rise = 0;  ///< above the plane of the equator
  Spacing spacing{};
  double cell_area = 0;
};

struct Globe {
  double column_angle = 0;  ///< in radians
  std::vector<Parallel> rows{};

  /// The square of the straight line between two cells' centres, which ranks cells as the way over the ground
  /// does.
  [[nodiscard]] double squared_chord(std::int64_t row, std::int64_t other_row,
                                     std::int64_t columns_apart) const;
};

/// All in degrees. A row that overhangs a pole is cut off there.
[[nodiscard]] Globe globe_of(double top, double column_step, double row_step, std::int64_t rows);

}  // namespace floodfront
