#include "jobs/sources/overlay.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/text/lengths.hpp"

namespace floodfront {
namespace {

// Whether two images of one size share a coordinate system, and their corners lie within half a cell.
bool lie_together(const Georeference& map, const MapLayer& layer) {
  const std::optional<int> system = layer.placement.georeference->epsg_code();
  if (system && map.epsg_code() && system != map.epsg_code()) return false;
  const auto width = static_cast<double>(layer.width);
  const auto height = static_cast<double>(layer.placement.stack.height);
  return std::ranges::all_of(
      std::initializer_list<Position>{{0, 0}, {width, 0}, {0, height}}, [&](Position corner) {
        const std::optional<Position> place = layer.placement.georeference->to_map(corner);
        const std::optional<Position> cell = place ? map.to_cells(*place) : std::nullopt;
        return !cell || std::max(std::abs(cell->x - corner.x), std::abs(cell->y - corner.y)) < 0.5;
      });
}

bool have_one_scale(const Calibration& one, const Calibration& other) {
  const auto agree = [&](double size, double other_size) {
    const std::optional<double> same_unit =
        converted({other_size, unit_called(other.unit)}, unit_called(one.unit));
    return same_unit && std::abs(*same_unit - size) <= 1e-3 * size;
  };
  return agree(one.pixel.x, other.pixel.x) &&
         (!one.plane_step || !other.plane_step || one.z_unit != other.z_unit ||
          agree(*one.plane_step, *other.plane_step));
}

}  // namespace

void overlay(const MapLayer& layer, std::string_view layer_noun, Placement& placement, std::int64_t width,
             std::string_view base_noun, const Warn& warn) {
  const Place place{.file = layer.file};
  const Placement& own = layer.placement;
  const std::string size = placement.stack.size_name(width);
  if (const std::string found = own.stack.size_name(layer.width); found != size)
    throw Error(place, formatted("expected {} of the same size as the {}, {}, found {}", layer_noun,
                                 base_noun, size, found));
  placement.stack.is_volume |= own.stack.is_volume;
  if (!placement.frame_step) placement.frame_step = own.frame_step;
  if (!placement.georeference) {
    placement.georeference = own.georeference;
  } else if (own.georeference && !lie_together(*placement.georeference, layer)) {
    warn(Error(place,
               formatted("is georeferenced to another place than the {}; the two are matched cell by cell",
                         base_noun)));
  }
  if (!own.calibration) return;
  if (placement.calibration && !have_one_scale(*placement.calibration, *own.calibration)) {
    warn(
        Error(place, formatted("is calibrated otherwise than the {}, whose calibration is used", base_noun)));
  } else if (!placement.calibration || (own.calibration->plane_step && !placement.calibration->plane_step)) {
    placement.calibration = own.calibration;
  }
}

}  // namespace floodfront
