#pragma once

#include <optional>
#include <string>

#include "floodfront/grid.hpp"
#include "formats/maps/value_set.hpp"

namespace floodfront {

/// The map in a file of any format, set where it is free. Without `free`, an image must be a mask: 0 for
/// walls and at most one other value. Throws Error, with the place, for a file that is not such a map.
[[nodiscard]] BitGrid read_map(const std::string& path, const std::optional<ValueSet>& free = std::nullopt);

}  // namespace floodfront
