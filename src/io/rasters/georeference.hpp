// Where on Earth a GeoTIFF's cells lie.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/files.hpp"

namespace floodfront {

using Position = GameFiles::Position;

/// The GeoTIFF tags, kept as they were read so that an output can carry them unchanged.
struct Georeference {
  std::vector<double> pixel_scale{};
  std::vector<double> tie_points{};
  std::vector<double> transformation{};
  std::vector<std::uint16_t> keys{};
  std::vector<double> key_numbers{};
  std::string key_text{};

  /// The position in cells of a point in map units. Nothing if the tags hold no invertible affine
  /// transformation, as with scattered control points.
  [[nodiscard]] std::optional<Position> to_cells(Position point) const;

  /// The other way round.
  [[nodiscard]] std::optional<Position> to_map(Position cells) const;

  /// The EPSG code of the coordinate system, if the keys name it by one.
  [[nodiscard]] std::optional<int> epsg_code() const;
};

/// What a file says about the units in which people measure on it.
struct Placement {
  std::optional<Georeference> georeference{};
  std::string unit{};  ///< of a calibrated microscope image, such as "micron"; else empty
};

}  // namespace floodfront
