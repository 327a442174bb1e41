#include "jobs/sources/point_placer.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace floodfront {
namespace {

// Longitudes run from -180 or from 0, and a map and its points need not agree on that.
Position in_cells(const Georeference& map, Position point, double width) {
  const Position cell = *map.to_cells(point);
  const auto is_inside = [width](Position any) { return any.x >= 0 && any.x <= width; };
  if (is_inside(cell) || map.in_degrees() != true || point.x < -180 || point.x > 360) return cell;
  const Position turned = *map.to_cells({point.x < 0 ? point.x + 360 : point.x - 360, point.y});
  return is_inside(turned) ? turned : cell;
}

}  // namespace

PointPlacer::PointPlacer(const Table& table, const GameRecipe& recipe, const LoadedGame& loaded,
                         const Warn& warn)
    : table_(table),
      recipe_(recipe),
      placement_(loaded.placement),
      size_{static_cast<double>(loaded.game.ground.width()),
            static_cast<double>(loaded.placement.stack.height)},
      in_map_units_(recipe.coordinates == Coordinates::kMap) {
  if (placement_.stack.frames > 1)
    throw Error({.file = table.file},
                formatted("expected a label image for a series of {}, found points, which have no frame",
                          counted(placement_.stack.frames, "frame")));
  in_map_units_ ? check_map_units(warn) : check_units(warn);
  const Measure& measure = loaded.measure;
  if (in_map_units_ && !placement_.georeference && measure.basis == Measure::Basis::kUser &&
      measure.unit.empty())
    warn(Error({.file = table.file},
               formatted("placing its points by the image's own calibration, since {} has no unit",
                         recipe.spell("spacing", ""))));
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
  if (table_.epsg_code && unstated)
    warn(Error(place, formatted("taking its points as pixels, though it names EPSG:{}; {} confirms that",
                                *table_.epsg_code, pixels)));
  else if (placement_.calibration && unstated && table_.units != NamedUnits::kPixels)
    warn(
        Error(place,
              formatted("taking its points as pixels, though the image is calibrated in {}; {} confirms that",
                        in_quotes(placement_.calibration->unit), pixels)));
}

void PointPlacer::check_map_units(const Warn& warn) const {
  const Place place{.file = table_.file};
  if (placement_.georeference) {
    check_projection(warn);
  } else if (table_.units == NamedUnits::kDegrees || table_.units == NamedUnits::kProjected) {
    throw Error(
        place,
        "its header names places on Earth, but the image is only calibrated; name the columns x and y");
  }
  if (table_.units == NamedUnits::kPixels)
    warn(Error(place, "taking its points as map coordinates, though its header names pixels"));
}

void PointPlacer::check_projection(const Warn& warn) const {
  const Place place{.file = table_.file};
  const Georeference& map = *placement_.georeference;
  if (!map.to_cells({}))
    throw Error(recipe_.spell("coordinates", "map") +
                " needs a GeoTIFF on a regular grid, and this one has only control points");
  const bool small = std::ranges::all_of(table_.rows, [](const TableRow& row) {
    return std::abs(row.position.x) <= 360 && std::abs(row.position.y) <= 90;
  });
  // GeoJSON is in degrees unless it says otherwise, though many files are not and do not.
  if (table_.is_geojson && map.in_degrees()) {
    const bool both_named = table_.epsg_code && map.epsg_code() && map.in_degrees() == false;
    if (both_named ? table_.epsg_code != map.epsg_code() : small != map.in_degrees())
      throw Error(
          place,
          formatted("expected points in the map's system{}, found them in {}; ogr2ogr -t_srs reprojects them",
                    map.epsg_code() ? formatted(", EPSG:{}", *map.epsg_code()) : "",
                    table_.epsg_code ? formatted("EPSG:{}", *table_.epsg_code)
                    : small          ? "degrees"
                                     : "a projection"));
  }
  const bool degrees = table_.units == NamedUnits::kDegrees;
  if ((degrees || table_.units == NamedUnits::kProjected) && map.in_degrees() == !degrees) {
    const std::string cause = degrees ? "its header names degrees, but the map is projected"
                                      : "its header names projected coordinates, but the map is in degrees";
    // Only the header is wrong if the numbers are of the map's kind.
    if (small == degrees)
      throw Error(place,
                  cause + (degrees ? "; give the points in the map's projection, in columns named x and y"
                                   : "; give longitudes and latitudes"));
    warn(Error(place, cause + "; taking the points in the map's units"));
  }
  if (map.is_upside_down())
    warn(Error(place,
               "taking the map's rows to run north, since its pixel scale is negative; GDAL has them run "
               "south, and gdal_translate writes a copy that says so"));
}

std::array<double, 3> PointPlacer::floored(std::size_t index) const {
  Position at = table_.rows[index].position;
  double z = table_.zs.empty() ? 0 : table_.zs[index];
  if (in_map_units_ && placement_.georeference) {
    at = in_cells(*placement_.georeference, at, size_.x);
  } else if (in_map_units_) {
    const Calibration& scale = *placement_.calibration;
    at = {without_noise(at.x / scale.pixel.x + scale.origin[0]),
          without_noise(at.y / scale.pixel.y + scale.origin[1])};
    if (!table_.zs.empty()) z = without_noise(z / scale.plane_step.value_or(1) + scale.origin[2]);
  }
  // Where the map wraps, its far edge is its near one: longitude 180 is longitude -180.
  const auto cell_at = [&](double along, double length, Wrap axis) {
    const bool wraps = recipe_.rules.wrap == axis || recipe_.rules.wrap == Wrap::kBoth;
    return in_map_units_ && wraps && along == length ? 0 : std::floor(along);
  };
  return {cell_at(at.x, size_.x, Wrap::kX), cell_at(at.y, size_.y, Wrap::kY), std::floor(z)};
}

std::string PointPlacer::extent() const {
  if (!in_map_units_ || !placement_.georeference) return {};
  const Georeference& map = *placement_.georeference;
  const Position first = *map.to_map({});
  const Position last = *map.to_map(size_);
  return formatted(", which runs from x={:.10g}, y={:.10g} to x={:.10g}, y={:.10g}{}", first.x, first.y,
                   last.x, last.y, map.is_upside_down() ? " since its pixel scale is negative" : "");
}

std::optional<Point> PointPlacer::cell_of(std::size_t index) const {
  const auto [x, y, z] = floored(index);
  const bool inside = x >= 0 && y >= 0 && z >= 0 && x < size_.x && y < size_.y &&
                      z < static_cast<double>(placement_.stack.depth);
  if (!inside) return std::nullopt;
  return Point{static_cast<std::int64_t>(x), static_cast<std::int64_t>(z * size_.y + y)};
}

void PointPlacer::refuse_outside(std::size_t index) const {
  const TableRow& row = table_.rows[index];
  throw table_.error_at(
      row,
      formatted("player {} has a source at {}, outside the {} map{}; {} leaves such points out", row.player,
                describe(index), placement_.stack.size_name(static_cast<std::int64_t>(size_.x)), extent(),
                recipe_.spell("on_wall", "drop")));
}

std::string PointPlacer::describe(std::size_t index) const {
  const auto [x, y, z] = floored(index);
  const Position given = table_.rows[index].position;
  const bool flat = table_.zs.empty();
  return formatted(
      "x={}, y={}{}{}", given.x, given.y, flat ? "" : formatted(", z={}", table_.zs[index]),
      in_map_units_ ? formatted(" (pixel {}, {}{})", x, y, flat ? "" : formatted(", {}", z)) : "");
}

}  // namespace floodfront
