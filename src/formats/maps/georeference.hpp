// Where on Earth a GeoTIFF's cells lie.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace floodfront {

/// A position that need not be whole: in cells from the top left corner, or in a map's own units.
struct Position {
  double x = 0;
  double y = 0;
};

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
};

}  // namespace floodfront
