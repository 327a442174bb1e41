#include "jobs/point_placer.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace floodfront {

PointPlacer::PointPlacer(const Table& table, const GameRecipe& recipe, const LoadedGame& loaded,
                         const Warn& warn)
    : table_(table),
      recipe_(recipe),
      placement_(loaded.placement),
      size_{static_cast<double>(loaded.game.ground.width()),
            static_cast<double>(loaded.game.ground.height())},
      in_map_units_(recipe.coordinates == Coordinates::kMap) {
  in_map_units_ ? check_map_units(warn) : check_units(warn);
}

void PointPlacer::check_units(const Warn& warn) const {
  const Place place{.file = table_.file};
  const std::string pixels = recipe_.spell("coordinates", "pixel");
  const std::string map_units = recipe_.spell("coordinates", "map");
  const bool unstated = recipe_.coordinates == Coordinates::kUnstated;
  if (placement_.georeference && unstated)
    throw Error(place, formatted("the map is georeferenced, so points need their units: {} or {}", pixels,
                                 map_units));
  if (table_.units == NamedUnits::kDegrees || table_.units == NamedUnits::kProjected)
    throw Error(place, formatted("its header names map coordinates, which need a GeoTIFF and {}; "
                                 "for pixels, name the columns x and y",
                                 map_units));
  if (placement_.calibration && unstated && table_.units != NamedUnits::kPixels)
    warn(
        Error(place,
              formatted("taking its points as pixels, though the image is calibrated in {}; {} confirms that",
                        in_quotes(placement_.calibration->unit), pixels)));
}

void PointPlacer::check_map_units(const Warn& warn) const {
  const Place place{.file = table_.file};
  const Georeference& map = *placement_.georeference;
  if (!map.to_cells({}))
    throw Error(recipe_.spell("coordinates", "map") +
                " needs a GeoTIFF on a regular grid, and this one has only control points");
  const bool degrees = table_.units == NamedUnits::kDegrees;
  if ((degrees || table_.units == NamedUnits::kProjected) && map.in_degrees() == !degrees) {
    const std::string cause = degrees ? "its header names degrees, but the map is projected"
                                      : "its header names projected coordinates, but the map is in degrees";
    // Only the header is wrong if the numbers are of the map's kind.
    const bool small = std::ranges::all_of(table_.rows, [](const TableRow& row) {
      return std::abs(row.position.x) <= 360 && std::abs(row.position.y) <= 90;
    });
    if (small == degrees)
      throw Error(place,
                  cause + (degrees ? "; give the points in the map's projection, in columns named x and y"
                                   : "; give longitudes and latitudes"));
    warn(Error(place, cause + "; taking the points in the map's units"));
  }
  if (table_.units == NamedUnits::kPixels)
    warn(Error(place, "taking its points as map coordinates, though its header names pixels"));
  if (map.is_upside_down())
    warn(Error(place,
               "taking the map's rows to run north, since its pixel scale is negative; GDAL has them run "
               "south, and gdal_translate writes a copy that says so"));
}

Position PointPlacer::cell_of(const TableRow& row) const {
  const Position at = in_map_units_ ? *placement_.georeference->to_cells(row.position) : row.position;
  // Where the map wraps, its far edge is its near one: longitude 180 is longitude -180.
  const auto cell_at = [&](double along, double length, Wrap axis) {
    const bool wraps = recipe_.rules.wrap == axis || recipe_.rules.wrap == Wrap::kBoth;
    return in_map_units_ && wraps && along == length ? 0 : std::floor(along);
  };
  return {cell_at(at.x, size_.x, Wrap::kX), cell_at(at.y, size_.y, Wrap::kY)};
}

std::string PointPlacer::extent() const {
  if (!in_map_units_) return {};
  const Georeference& map = *placement_.georeference;
  const Position first = *map.to_map({});
  const Position last = *map.to_map(size_);
  return formatted(", which runs from x={:.10g}, y={:.10g} to x={:.10g}, y={:.10g}{}", first.x, first.y,
                   last.x, last.y, map.is_upside_down() ? " since its pixel scale is negative" : "");
}

Source PointPlacer::source_of(const TableRow& row) const {
  const auto [x, y] = cell_of(row);
  if (x >= 0 && y >= 0 && x < size_.x && y < size_.y)
    return {.label = row.player, .x = static_cast<std::int32_t>(x), .y = static_cast<std::int32_t>(y)};
  throw Error(table_.place_of(row), formatted("player {} has a source at {}, outside the {}x{} map{}",
                                              row.player, describe(row), size_.x, size_.y, extent()));
}

std::string PointPlacer::describe(const TableRow& row) const {
  const Position cell = cell_of(row);
  return formatted("x={}, y={}{}", row.position.x, row.position.y,
                   in_map_units_ ? formatted(" (pixel {}, {})", cell.x, cell.y) : "");
}

}  // namespace floodfront
