// Volumes and series in time, which are handled as their planes one below the other.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "floodfront/error.hpp"

namespace floodfront {

/// Row y of plane z of frame t is row (t * depth + z) * height + y. The default is a flat image.
struct StackShape {
  std::int64_t height = 0;  ///< of one plane
  std::int64_t depth = 1;
  std::int64_t frames = 1;
  bool is_volume = false;  ///< whether there is a z axis, even one of length 1

  [[nodiscard]] std::int64_t planes() const { return depth * frames; }

  /// The lengths of the axes, slowest first, as NumPy has them.
  [[nodiscard]] std::vector<std::int64_t> shape(std::int64_t width, std::int64_t rows) const;

  /// "x=3, y=4", with the plane and the frame where there are such.
  [[nodiscard]] std::string cell_name(std::int64_t x, std::int64_t row) const;

  /// "40x30", or "40x30x5 in 3 frames".
  [[nodiscard]] std::string size_name(std::int64_t width) const;

  /// Throws Error, at `place`, if there is no cell, or if all the planes together are past a grid's limits.
  void check_size(std::int64_t width, const Place& place) const;
};

}  // namespace floodfront
