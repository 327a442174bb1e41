#include <cstdlib>

#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  for (const TableUse use : test::kTableUses) {
    if (!use.has_points) continue;
    try {
      Input input = Input::of("fuzz", {reinterpret_cast<const char*>(data), size});
      test::check_table(read_geojson(input, use), use);
    } catch (const Error& error) {
      if (error.place().file != "fuzz") std::abort();
    }
  }
  return 0;
}
