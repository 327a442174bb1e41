// What stands in for the codecs that a build lacks.
#include "base/text.hpp"
#include "io/codecs/png_encoder.hpp"
#include "io/rasters/cell_values.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {
namespace {

[[noreturn, maybe_unused]] void refuse_without(std::string_view library, const std::string& file) {
  throw Error(
      {.file = file},
      formatted("this floodfront was built without {0}, which such a file needs; install {0} with its "
                "headers, and build again",
                library));
}

}  // namespace

#if !FLOODFRONT_HAS_PNG
void read_png(Input& input, Role, const TakeRow&, const Warn&) { refuse_without("libpng", input.name()); }
void encode_png(std::int64_t, std::int64_t, PngPixel, const std::function<const void*(std::int64_t)>&,
                const std::function<void(std::string_view)>&) {
  refuse_without("libpng", "");
}
std::string deflated(std::string_view) { refuse_without("libpng", ""); }
#endif

#if !FLOODFRONT_HAS_TIFF
Placement read_tiff(Input& input, const RasterRequest&, const Warn&) {
  refuse_without("libtiff", input.name());
}
void write_tiff(Output& output, const CellValues&, const Placement&) {
  refuse_without("libtiff", output.name());
}
#endif

}  // namespace floodfront
