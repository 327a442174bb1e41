#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const RasterUse use = size % 2 == 0 ? RasterUse::kMap : RasterUse::kLabels;
  test::fuzz_raster(data, size, [use](Input& input, const TakeRow& take) {
    read_png(input, use, take, [](const Error&) {});
  });
  return 0;
}
