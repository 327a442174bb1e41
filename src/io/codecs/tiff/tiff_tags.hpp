// What GeoTIFF, GDAL, ImageJ and others add to a TIFF, which libtiff does not know.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

/// The planes, the frames and the calibration, if there are any, as ImageJ writes them, which Bio-Formats and
/// tifffile read too.
void write_axes(const TiffFile& file, const Placement& placement);

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data);

struct TiffSurvey {
  std::int64_t pages = 1;                    ///< without overviews and masks
  std::vector<std::uint64_t> directories{};  ///< the offset of each page; a stack may have only its first
  std::string description{};
  bool has_mask_band = false;
  bool values_calibrated = false;  ///< ImageJ or GDAL shows other values, as for signed 16-bit images
  bool shown_inverted = false;     ///< viewers show 0 as white, and its writer may have meant that
  std::optional<Calibration> calibration{};
  std::optional<FrameStep> frame_step{};
};

/// `input` must have a size. Throws Error for a damaged directory.
[[nodiscard]] TiffSurvey survey_tiff(const Input& input);

/// The value of a line `key=value` of ImageJ's description; empty if there is none.
[[nodiscard]] std::string_view imagej_value(std::string_view description, std::string_view key);

/// The value of an attribute of the first such element of OME's description; empty if there is none.
[[nodiscard]] std::string_view ome_value(std::string_view description, std::string_view element,
                                         std::string_view attribute);

/// How the pages make a stack.
struct TiffPages {
  StackShape stack{};
  bool frames_run_faster = false;

  [[nodiscard]] std::int64_t page_of(std::int64_t frame, std::int64_t z) const {
    return frames_run_faster ? z * stack.frames + frame : frame * stack.depth + z;
  }
};

/// By the description that ImageJ, OME or tifffile wrote; pages without one are planes. `file` is at its
/// first page. Throws Error, at `place`, for channels and for a description that does not fit the pages.
[[nodiscard]] TiffPages arrange_pages(const TiffFile& file, const TiffSurvey& survey, const Place& place);

}  // namespace floodfront
