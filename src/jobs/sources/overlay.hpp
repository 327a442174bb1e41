// Laying the files of one game over each other.
#pragma once

#include <string_view>

#include "io/rasters/raster.hpp"

namespace floodfront {

/// Gives `placement`, that of `base` which has this `width`, whatever only the layer knows. Throws Error,
/// naming both, unless they have one size; warns if they differ in position or calibration.
void overlay(const MapLayer& layer, std::string_view layer_noun, Placement& placement, std::int64_t width,
             std::string_view base_noun, const Warn& warn);

}  // namespace floodfront
