// How large the cells are: by a calibration, on a projected map, on the globe, or as the user says.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "floodfront/growth.hpp"
#include "io/input.hpp"
#include "io/rasters/georeference.hpp"
#include "io/text/lengths.hpp"
#include "jobs/globe.hpp"
#include "jobs/spell.hpp"

namespace floodfront {

struct Measure {
  enum class Basis : std::uint8_t { kNone, kFile, kUser };

  Basis basis = Basis::kNone;
  Spacing spacing{};
  std::string unit{};            ///< empty if the lengths have none
  std::optional<Globe> globe{};  ///< in place of `spacing`, on a map in degrees
};

/// What the file says. Throws Error, at `place`, if its cells have no one size, or none that is known.
[[nodiscard]] Measure measure_in_file(const Placement& placement, const Place& place, Spell spell,
                                      const Warn& warn);

/// From one length for all axes, or one for each, slowest first. Throws Error for any other list.
[[nodiscard]] Measure measure_as_given(std::span<const Length> spacing, bool is_volume, Spell spell);

/// Makes a measure that has a unit the calibration of an image, for its points and its outputs.
void calibrate(Placement& placement, const Measure& measure);

/// `length` in the measure's unit. A pixel is as long as it is wide. Throws Error, without a place, for a
/// unit that does not suit, and for none where the file has one, unless it is a sum of costs.
[[nodiscard]] double length_in(const Measure& measure, const Length& length, bool sums_costs, Spell spell);

}  // namespace floodfront
