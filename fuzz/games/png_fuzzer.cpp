#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const Role role = size % 2 == 0 ? Role::kMap : Role::kSources;
  test::fuzz_raster(data, size, [role](Input& input, const TakeRow& take) {
    read_png(input, role, take, [](const Error&) {});
  });
  return 0;
}
