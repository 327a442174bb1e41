#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  test::fuzz_raster(data, size, [](Input& input, const TakeRow& take) {
    if (const std::optional<Georeference> place =
            read_tiff(input, {{7, 7}}, take, [](const Error&) {}).georeference) {
      static_cast<void>(place->to_cells({1, 2}));
      static_cast<void>(place->epsg_code());
    }
  });
  return 0;
}
