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

  /// Whether the map's units are degrees, or else those of a projection; nothing if the keys do not say.
  [[nodiscard]] std::optional<bool> in_degrees() const;

  /// Whether a negative pixel scale makes the rows run north. GDAL takes it for a slip, and ignores it.
  [[nodiscard]] bool is_upside_down() const { return pixel_scale.size() >= 2 && pixel_scale[1] < 0; }

  /// The EPSG code of the coordinate system, if the keys name it by one.
  [[nodiscard]] std::optional<int> epsg_code() const;
};

/// The size of a pixel in a calibrated image, such as a microscope's.
struct Calibration {
  std::string unit{};  ///< such as "micron"
  Position pixel{};
  std::string y_unit{};  ///< if it is another
};

/// What a file says about the units in which people measure on it.
struct Placement {
  std::optional<Georeference> georeference{};
  std::optional<Calibration> calibration{};
};

}  // namespace floodfront
