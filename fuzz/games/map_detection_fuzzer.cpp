// Any bytes, as a map, as sources and as costs, give a layer whose parts fit together or an Error that names
// the file.
#include <cstdlib>

#include "io/rasters/raster.hpp"

namespace floodfront {
namespace {

void check(const MapLayer& layer) {
  if (layer.width == 0 || layer.height == 0) std::abort();
  for (const Source& source : layer.sources) {
    if (source.label == 0 || source.x + source.length > layer.width || source.y >= layer.height) std::abort();
    if (layer.ground && !layer.ground->get(source.x, source.y)) std::abort();
  }
}

}  // namespace
}  // namespace floodfront

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  // A few bytes of TIFF can rightly stand for billions of cells. Its own target stops early.
  if (bytes.starts_with("II") || bytes.starts_with("MM")) return -1;
  const Warn ignore = [](const Error&) {};
  for (const Role role : {Role::kMap, Role::kSources, Role::kCosts, Role::kGame, Role::kBoardsOrGame}) {
    Input input = Input::of("fuzz", bytes);
    try {
      const Format format = recognise(input, role);
      if (input.offset() != 0) std::abort();
      if (role != Role::kGame && role != Role::kBoardsOrGame && format < Format::kPoints)
        check(read_layer(input, format, role, {}, ignore, size % 2 == 0));
    } catch (const Error& error) {
      if (error.place().file != "fuzz") std::abort();
    }
  }
  return 0;
}
