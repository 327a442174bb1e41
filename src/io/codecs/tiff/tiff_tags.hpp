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

/// GDAL's NoData tag. Throws Error, at `place`, if it is no number.
[[nodiscard]] std::optional<double> read_no_data(const TiffFile& file, const Place& place);

/// Whether GDAL's metadata scale or shift the stored values.
[[nodiscard]] bool has_scaled_values(const TiffFile& file);

/// As ImageJ writes it, which Bio-Formats and tifffile read too.
void write_calibration(const TiffFile& file, const Calibration& calibration);

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data);

struct TiffSurvey {
  std::int64_t pages = 1;  ///< without overviews and masks
  bool has_mask_band = false;
  bool values_calibrated = false;  ///< ImageJ or GDAL shows other values, as for signed 16-bit images
  bool shown_inverted = false;     ///< viewers show 0 as white, and its writer may have meant that
  std::optional<Calibration> calibration{};
};

/// `input` must have a size. Throws Error for a damaged directory.
[[nodiscard]] TiffSurvey survey_tiff(const Input& input);

}  // namespace floodfront
