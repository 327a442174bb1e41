#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const auto read = [](Input& input, const RasterRequest& request) {
    read_npy(input, request, [](const Error&) {});
  };
  test::fuzz_raster(data, size, [&](Input& input, const TakeRow& take) { read(input, {take}); });
  test::fuzz_costs(data, size, read);
  return 0;
}
