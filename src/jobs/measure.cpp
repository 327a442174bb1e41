#include "jobs/measure.hpp"

#include <cmath>

#include "base/text.hpp"

namespace floodfront {
namespace {

class FileMeasurer {
 public:
  FileMeasurer(const Placement& placement, const Place& place, Spell spell, const Warn& warn)
      : placement_(placement), place_(place), argument_(spell("spacing", "")), warn_(warn) {}

  Measure measure() && {
    if (placement_.georeference) {
      take_map(*placement_.georeference);
    } else if (placement_.calibration) {
      take_calibration(*placement_.calibration);
      if (found_.unit == kPixelUnit) found_.unit.clear();
    } else {
      return {};
    }
    for (const double step : {found_.spacing.x, found_.spacing.y, found_.spacing.z})
      if (!std::isnormal(step) || step < 0) refuse(formatted("expected a cell size above 0, found {}", step));
    return std::move(found_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(place_, formatted("{}; give the size of a cell with {}", cause, argument_));
  }

  void assume(const std::string& cause) const {
    warn_(Error(place_, formatted("{}; {} overrides that", cause, argument_)));
  }

  [[nodiscard]] double along_axis(double step, const std::string& own_unit) const {
    if (own_unit.empty()) return step;
    if (const std::optional<double> length = converted({step, unit_called(own_unit)}, found_.unit))
      return *length;
    refuse(formatted("expected lengths on all its axes, found {} and {}", in_quotes(found_.unit),
                     in_quotes(own_unit)));
  }

  void take_calibration(const Calibration& calibration) {
    found_.unit = unit_called(calibration.unit);
    found_.spacing = {calibration.pixel.x, along_axis(calibration.pixel.y, calibration.y_unit)};
    if (!placement_.stack.is_volume) return;
    found_.spacing.z = along_axis(calibration.plane_step.value_or(1), calibration.z_unit);
    if (!calibration.plane_step && placement_.stack.depth > 1)
      assume(formatted("taking its planes to be {} {} apart, as ImageJ does where a file does not say",
                       found_.spacing.z, printable(found_.unit)));
  }

  void take_map(const Georeference& map) {
    if (!map.to_cells({})) refuse("expected a GeoTIFF on a regular grid, found only control points");
    if (placement_.stack.depth > 1)
      refuse("expected a flat map, found planes whose distance a GeoTIFF does not hold");
    if (map.in_degrees() == true) return take_globe(map, *map.affine());
    const auto [origin, right, down] = *map.affine();
    found_.spacing = {std::hypot(right.x, right.y), std::hypot(down.x, down.y)};
    if (std::abs(right.x * down.x + right.y * down.y) > 1e-6 * found_.spacing.x * found_.spacing.y)
      refuse("expected cells with right angles, found a sheared grid");
    if (map.in_degrees() == false) found_.unit = projected_unit(map);
    constexpr int kWebMercator = 3857;
    constexpr int kWorldMercator = 3395;
    if (map.epsg_code() == kWebMercator || map.epsg_code() == kWorldMercator)
      warn_(Error(place_,
                  "measuring in Mercator's metres, which overstate lengths away from the equator; for "
                  "lengths on the ground, reproject it with gdalwarp"));
  }

  [[nodiscard]] std::string projected_unit(const Georeference& map) const {
    switch (map.unit_code().value_or(0)) {
      case 0:
        assume("taking its lengths as metres, since it names no unit");
        return "m";
      case 9001:
        return "m";
      case 9002:
        return "ft";
      case 9003:
        return "us-ft";
      case 9036:
        return "km";
      default:
        refuse(formatted("expected metres, kilometres or feet, found the EPSG unit {}",
                         map.unit_code().value_or(0)));
    }
  }

  void take_globe(const Georeference& map, const Affine& grid) {
    constexpr int kDegree = 9102;
    constexpr int kDegreeInAnyForm = 9122;
    if (const int unit = map.unit_code().value_or(kDegree); unit != kDegree && unit != kDegreeInAnyForm)
      refuse(formatted("expected degrees, found the EPSG unit {}", unit));
    if (const double radius = map.globe_radius().value_or(kEquatorRadius);
        !(std::abs(radius / kEquatorRadius - 1) < 0.01))
      refuse(formatted("expected a map of the Earth, found a globe with a radius of {} m", radius));
    if (grid.right.y != 0 || grid.down.x != 0)
      refuse("expected rows that run along parallels, found a turned grid");
    const std::int64_t rows = placement_.stack.height;
    for (const double row : {0.5, static_cast<double>(rows) - 0.5})
      if (const double latitude = grid.origin.y + row * grid.down.y;
          !(std::abs(latitude) <= 90 + 1e-3 * std::abs(grid.down.y)))
        refuse(formatted("expected latitudes from -90 to 90, found {:.10g}", latitude));
    found_.unit = "m";
    found_.globe = globe_of(grid.origin.y, grid.right.x, grid.down.y, rows);
  }

  const Placement& placement_;
  const Place& place_;
  std::string argument_;
  const Warn& warn_;
  Measure found_{.basis = Measure::Basis::kFile};
};

}  // namespace

Measure measure_in_file(const Placement& placement, const Place& place, Spell spell, const Warn& warn) {
  return FileMeasurer(placement, place, spell, warn).measure();
}

Measure measure_as_given(std::span<const Length> spacing, bool is_volume, Spell spell) {
  const std::string argument = spell("spacing", "");
  const std::size_t axes = is_volume ? 3 : 2;
  if (spacing.size() != 1 && spacing.size() != axes)
    throw Error(formatted("{}: expected one length for all axes or one each for {}, found {}", argument,
                          is_volume ? "z, y and x" : "y and x", spacing.size()));
  const std::string& unit = spacing.back().unit;
  const auto from_last = [&](std::size_t back) {
    const Length& step = spacing[spacing.size() == 1 ? 0 : spacing.size() - 1 - back];
    const std::optional<double> length = converted(step, unit);
    if (!length)
      throw Error(formatted("{}: expected units of one kind, found {} and {}", argument, in_quotes(step.unit),
                            in_quotes(unit)));
    if (!std::isnormal(*length))
      throw Error(formatted("{}: expected a length above 0, found {}", argument, *length));
    return *length;
  };
  return {.basis = Measure::Basis::kUser,
          .spacing = {from_last(0), from_last(1), is_volume ? from_last(2) : 1},
          .unit = unit == kPixelUnit ? "" : unit};
}

void calibrate(Placement& placement, const Measure& measure) {
  if (measure.unit.empty() || placement.georeference) return;
  placement.calibration =
      Calibration{.unit = measure.unit,
                  .pixel = {measure.spacing.x, measure.spacing.y},
                  .plane_step = placement.stack.is_volume ? std::optional(measure.spacing.z) : std::nullopt,
                  .origin = placement.calibration.value_or(Calibration{}).origin};
}

double length_in(const Measure& measure, const Length& length, bool sums_costs, Spell spell) {
  if (length.value == 0 || std::isinf(length.value)) return length.value;
  const std::string unit = printable(measure.unit);
  if (length.unit.empty()) {
    if (sums_costs || measure.basis != Measure::Basis::kFile || unit.empty()) return length.value;
    throw Error(
        formatted("expected a unit, as in {0}{1} or {0}{2}, since the file is measured in {1}, found {0}",
                  length.value, unit, measure.globe ? "km" : "px"));
  }
  if (length.unit == kPixelUnit) {
    if (!measure.globe) return length.value * measure.spacing.x;
    throw Error(
        formatted("expected a length on the ground, such as 500km, found pixels, which differ from row to "
                  "row; to count in pixels, give {}",
                  spell("spacing", "1")));
  }
  if (const std::optional<double> value = converted(length, measure.unit)) return *value;
  if (sums_costs)
    throw Error(
        formatted("expected a bare number, since with {} a distance is a sum of costs, found the unit {}",
                  spell("cost", ""), in_quotes(length.unit)));
  if (unit.empty())
    throw Error(formatted(
        "expected a bare number or px, since the cells have no unit, found {}; give them one, as in {}",
        in_quotes(length.unit), spell("spacing", "0.25um")));
  throw Error(formatted("expected a unit such as {} or px, found {}", unit, in_quotes(length.unit)));
}

}  // namespace floodfront
