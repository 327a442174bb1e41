#pragma once

#include "expansion/distance/straight/boxes.hpp"

namespace floodfront::expansion {

/// The exact distance transform of every box, with its nearest sources. Returns the recorders' counts.
[[nodiscard]] std::vector<std::int64_t> transform_boxes(const Boxes& boxes, const Recording& recording,
                                                        const Execution& execution);

}  // namespace floodfront::expansion
