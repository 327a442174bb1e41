#pragma once

#include <cstdint>

#include "floodfront/growth.hpp"

namespace floodfront {

/// A caller's image or volume, row by row and plane by plane. 0 is unlabelled.
struct LabelImage {
  CellArray<std::uint8_t, std::uint16_t, std::uint32_t> labels{};
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t depth = 1;
  Spacing spacing{};
};

/// scikit-image's call, in place: each cell within `distance` of a label, in a straight line, gets the
/// nearest one, and of equally near ones the least. Time and memory are those of `grow`.
///
/// Throws Error as `grow` does, and leaves the labels unchanged. A cancelled call leaves them partly grown.
void expand_labels(const LabelImage& image, double distance, const Execution& execution = {});

}  // namespace floodfront
