// Maps and sources from an input in any of their formats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/rasters/georeference.hpp"
#include "io/rasters/value_set.hpp"
#include "io/recognise.hpp"

namespace floodfront {

/// What one file gives to a game.
struct MapLayer {
  std::string file{};
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::optional<BitGrid> ground{};
  bool is_mask = false;  ///< its ground follows from the rule that non-zero is free, which may not be meant
  std::vector<Source> sources{};
  Placement placement{};
};

/// With Role::kMap the layer has ground, set where it is `free`. If no value is named as free, an image must be a
/// mask: 0 for walls and at most one other value. With Role::kSources it has sources. A drawing gives both.
/// Throws Error with the place of the first fault.
[[nodiscard]] MapLayer read_layer(Input& input, Format format, Role role, const ValueSet& free, const Warn& warn);

}  // namespace floodfront
