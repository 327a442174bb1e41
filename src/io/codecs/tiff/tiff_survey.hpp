// What a TIFF holds beside the pixels of its first image, and what its writer says about them.
#pragma once

#include <cstdint>
#include <string>

#include "io/input.hpp"

namespace floodfront {

struct TiffSurvey {
  std::int64_t pages = 1;  ///< without overviews and masks
  bool has_mask_band = false;
  bool values_calibrated = false;  ///< ImageJ shows other values, as it does for signed 16-bit images
  std::string unit{};              ///< in which ImageJ measures the image; empty for pixels
};

/// `input` must have a size. Throws Error for a damaged directory.
[[nodiscard]] TiffSurvey survey_tiff(const Input& input);

}  // namespace floodfront
