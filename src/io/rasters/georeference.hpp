// Where on Earth a GeoTIFF's cells lie.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/files.hpp"
#include "io/rasters/stack.hpp"

namespace floodfront {

using Position = GameFiles::Position;

/// A position in cells that came from a division. A point on the line between two cells belongs to the later
/// one, whichever way that was rounded.
[[nodiscard]] double without_noise(double cells);

/// A point in map units is origin + x * right + y * down, for x and y in cells.
struct Affine {
  Position origin;
  Position right;
  Position down;
};

/// The GeoTIFF tags, kept as they were read so that an output can carry them unchanged.
struct Georeference {
  std::vector<double> pixel_scale{};
  std::vector<double> tie_points{};
  std::vector<double> transformation{};
  std::vector<std::uint16_t> keys{};
  std::vector<double> key_numbers{};
  std::string key_text{};

  /// Nothing for scattered control points.
  [[nodiscard]] std::optional<Affine> affine() const;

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

  /// The EPSG code of the unit of its coordinates, such as 9001 for the metre, if the keys give one.
  [[nodiscard]] std::optional<int> unit_code() const;

  /// The equator's radius in metres, if the keys give it.
  [[nodiscard]] std::optional<double> globe_radius() const;
};

/// The size of a pixel in a calibrated image, such as a microscope's.
struct Calibration {
  std::string unit{};  ///< such as "micron"
  Position pixel{};
  std::string y_unit{};  ///< if it is another
  std::optional<double> plane_step{};
  std::string z_unit{};            ///< if it is another
  std::array<double, 3> origin{};  ///< the x, y and z, in cells, at which its lengths are 0
};

/// The time from one frame to the next.
struct FrameStep {
  double length = 0;
  std::string unit{};
};

/// What a file says about its axes, and the units in which people measure along them.
struct Placement {
  std::optional<Georeference> georeference{};
  std::optional<Calibration> calibration{};
  std::optional<FrameStep> frame_step{};
  StackShape stack{};
};

}  // namespace floodfront
