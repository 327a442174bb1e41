// What GeoTIFF, GDAL, ImageJ and others add to a TIFF, which libtiff does not know.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "io/codecs/tiff/tiff_file.hpp"
#include "io/input.hpp"
#include "io/rasters/georeference.hpp"

namespace floodfront {

/// The GeoTIFF tags, if they place the image.
[[nodiscard]] std::optional<Georeference> read_georeference(const TiffFile& file);

/// GDAL's NoData tag, as text; empty if there is none.
[[nodiscard]] std::string read_no_data(const TiffFile& file);

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data);

struct TiffSurvey {
  std::int64_t pages = 1;  ///< without overviews and masks
  bool has_mask_band = false;
  bool values_calibrated = false;  ///< ImageJ shows other values, as it does for signed 16-bit images
  std::string unit{};              ///< in which ImageJ measures the image; empty for pixels
};

/// `input` must have a size. Throws Error for a damaged directory.
[[nodiscard]] TiffSurvey survey_tiff(const Input& input);

}  // namespace floodfront
