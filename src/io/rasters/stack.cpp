#include "io/rasters/stack.hpp"

#include "base/bits.hpp"
#include "base/text.hpp"

namespace floodfront {

std::vector<std::int64_t> StackShape::shape(std::int64_t width, std::int64_t rows) const {
  std::vector<std::int64_t> sides;
  if (frames > 1) sides.push_back(frames);
  if (is_volume) sides.push_back(depth);
  sides.push_back(rows / planes());
  sides.push_back(width);
  return sides;
}

std::string StackShape::cell_name(std::int64_t x, std::int64_t row) const {
  if (planes() == 1) return formatted("x={}, y={}", x, row);
  std::string name = formatted("x={}, y={}", x, row % height);
  if (is_volume) name += formatted(", z={}", row / height % depth);
  if (frames > 1) name += formatted(" in frame {}", row / height / depth);
  return name;
}

std::string StackShape::size_name(std::int64_t width) const {
  std::string name = formatted("{}x{}", width, height);
  if (depth != 1) name += formatted("x{}", depth);
  if (frames != 1) name += " in " + counted(frames, "frame");
  return name;
}

void StackShape::check_size(std::int64_t width, const Place& place) const {
  check_filled_size(width, height, place);
  if (depth == 0 || frames == 0)
    throw Error(place, formatted("expected at least one cell, found a size of {}", size_name(width)));
  if (depth > kMaxSide / height / frames || planes() > kMaxCells / (width * height))
    throw Error(place, formatted("a stack of {} is past the limit of {} cells, or of {} rows, in all",
                                 size_name(width), with_commas(kMaxCells), with_commas(kMaxSide)));
}

}  // namespace floodfront
