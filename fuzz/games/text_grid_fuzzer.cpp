#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  for (const TakeRow& take_ground : {TakeRow(), TakeRow([](const RasterRow&) {})})
    test::fuzz_raster(data, size, [&](Input& input, const TakeRow& take) {
      read_text_grid(input, {take}, take_ground, [](const Error&) {});
    });
  test::fuzz_costs(data, size, [](Input& input, const RasterRequest& request) {
    read_text_grid(input, request, {}, [](const Error&) {});
  });
  return 0;
}
