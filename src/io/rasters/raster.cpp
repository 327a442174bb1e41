#include "io/rasters/raster.hpp"

#include "base/text.hpp"

namespace floodfront {

void refuse_cut_off(const Input& input, std::int64_t end, std::string_view missing) {
  throw Error({.file = input.name(), .byte = end},
              formatted("expected {}, found the end of the file; it is cut off or damaged", missing));
}

void make_seekable(Input& input) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 31;
  if (!input.size()) input = Input::of(input.name(), input.rest(kMostBytes, "such an image in a pipe"));
}

}  // namespace floodfront
