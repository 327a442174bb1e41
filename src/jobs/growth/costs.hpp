// Checking the costs that were read against the walls.
#pragma once

#include "io/rasters/raster.hpp"

namespace floodfront {

/// Throws Error, at `place`, for a free cell whose cost is not above 0. Walls without such a cost get the
/// least of the free cells, so that any of them can be freed for a source.
void settle_costs(CostCells& costs, const BitGrid& ground, const StackShape& stack, const Place& place);

}  // namespace floodfront
