// From the strips or tiles of one page of a TIFF to its rows of bytes.
#pragma once

#include <functional>
#include <span>

#include "io/codecs/tiff/tiff_file.hpp"
#include "io/rasters/samples.hpp"

namespace floodfront {

/// `gaps` are the columns whose blocks the file leaves out.
using TakeBytes = std::function<void(const void* row, std::span<const Columns> gaps)>;

/// Reads the page that `file` is at. Throws Error if it is cut off, damaged or past the limits.
void read_page(const Input& input, TiffFile& file, const SampleLayout& layout, const TakeBytes& take);

}  // namespace floodfront
