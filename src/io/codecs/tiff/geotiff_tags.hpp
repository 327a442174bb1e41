// The tags that GeoTIFF and GDAL add to a TIFF, which libtiff does not know.
#pragma once

#include <optional>
#include <string>

#include "io/codecs/tiff/tiff_file.hpp"
#include "io/rasters/georeference.hpp"

namespace floodfront {

/// The GeoTIFF tags, if they place the image.
[[nodiscard]] std::optional<Georeference> read_georeference(const TiffFile& file);

/// GDAL's NoData tag, as text; empty if there is none.
[[nodiscard]] std::string read_no_data(const TiffFile& file);

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data);

}  // namespace floodfront
