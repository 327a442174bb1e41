#include <algorithm>
#include <string>

#include "io/codecs/tiff/tiff_file.hpp"
#include "io/codecs/tiff/tiff_tags.hpp"
#include "io/rasters/cell_values.hpp"

namespace floodfront {
namespace {

void describe_page(const TiffFile& file, const CellValues& cells, std::int64_t height,
                   std::int64_t strip_rows) {
  const auto set = [&file](std::uint32_t tag, std::int64_t value) {
    file.check(TIFFSetField(file.get(), tag, static_cast<int>(value)) != 0);
  };
  const int whole_format = cells.is_signed() ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
  set(TIFFTAG_IMAGEWIDTH, cells.width);
  set(TIFFTAG_IMAGELENGTH, height);
  set(TIFFTAG_ROWSPERSTRIP, strip_rows);
  set(TIFFTAG_SAMPLESPERPIXEL, 1);
  set(TIFFTAG_BITSPERSAMPLE, 8 * cells.value_bytes());
  set(TIFFTAG_SAMPLEFORMAT, cells.is_real() ? SAMPLEFORMAT_IEEEFP : whole_format);
  set(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  set(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  set(TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
  set(TIFFTAG_ZIPQUALITY, 1);
  // Neighbouring rounds differ by 0 or 1, so their differences shrink far better than they do.
  if (cells.is_signed() && !cells.is_real()) set(TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
}

std::string value_for_nobody(const CellValues& cells) {
  if (cells.is_real()) return "inf";
  return cells.is_signed() ? "-1" : "0";
}

}  // namespace

void write_tiff(Output& output, const CellValues& cells, const Placement& placement) {
  // A classic TIFF ends at 4 GiB, and deflate may add a little to values that it cannot shrink.
  constexpr std::int64_t kMostClassicBytes = 4'000'000'000;
  constexpr std::int64_t kDirectoryBytes = 256;
  constexpr std::int64_t kStripBytes = std::int64_t{256} << 10;
  const std::int64_t pages = placement.stack.planes();
  const std::int64_t height = cells.height / pages;
  const std::int64_t row_bytes = cells.width * cells.value_bytes();
  const std::int64_t strip_rows = std::clamp<std::int64_t>(kStripBytes / row_bytes, 1, height);

  const TiffFile file(output, std::ssize(cells.bytes()) + pages * kDirectoryBytes > kMostClassicBytes);
  write_axes(file, placement);
  if (placement.georeference) write_georeference(file, *placement.georeference, value_for_nobody(cells));
  std::string strip;  // a copy, since libtiff may change what it is given
  for (std::int64_t page = 0; page < pages; ++page) {
    describe_page(file, cells, height, strip_rows);
    std::string_view bytes = cells.bytes().substr(page * height * row_bytes, height * row_bytes);
    for (std::uint32_t index = 0; !bytes.empty(); ++index, bytes.remove_prefix(strip.size())) {
      strip = bytes.substr(0, strip_rows * row_bytes);
      file.check(TIFFWriteEncodedStrip(file.get(), index, strip.data(), std::ssize(strip)) >= 0);
    }
    file.check(TIFFWriteDirectory(file.get()) != 0);
  }
}

}  // namespace floodfront
