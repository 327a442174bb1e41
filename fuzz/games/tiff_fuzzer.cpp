#include "jobs/measure.hpp"
#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  test::fuzz_raster(data, size, [](Input& input, const TakeRow& take) {
    if (const std::optional<Georeference> place =
            read_tiff(input, {.take = take, .free = {{7, 7}}}, [](const Error&) {}).georeference) {
      static_cast<void>(place->to_cells({1, 2}));
      static_cast<void>(place->epsg_code());
    }
  });
  test::fuzz_costs(data, size, [](Input& input, const RasterRequest& request) {
    const Warn ignore = [](const Error&) {};
    Placement placement = read_tiff(input, request, ignore);
    placement.stack = *request.stack;
    try {
      static_cast<void>(measure_in_file(placement, {}, spell_as_keyword, ignore));
    } catch (const Error&) {
      return;  // The costs are checked all the same.
    }
  });
  return 0;
}
