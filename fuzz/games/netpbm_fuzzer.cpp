#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  test::fuzz_raster(data, size, read_netpbm);
  return 0;
}
