#include "io/rasters/text_grid.hpp"
#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  for (const RasterUse use : {RasterUse::kMap, RasterUse::kLabels})
    test::fuzz_raster(data, size, [use](Input& input, const TakeRow& take) {
      const TextLayout layout = text_layout_of(input, use);
      if (layout.kind == TextKind::kPoints) throw Error("no grid");
      read_text_grid(input, layout, take, [](const RasterRow&) {}, [](const Error&) {});
    });
  return 0;
}
