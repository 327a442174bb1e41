#include "io/boards/clean_rows.hpp"

#include <cstring>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/boards/clean_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/match-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

std::int64_t pack_rows(std::string_view lines, const RowShape shape, const RowSpace space) {
  const char* text = lines.data();
  const std::size_t last = words_for(shape.width) - 1;
  const Word last_cells = last_word_cells(shape.width);
  const Word ending_bits = low_bits(8 * shape.ending_bytes);
  Word* row = space.words;
  for (std::int64_t y = 0; y < space.rows; ++y, text += shape.line_bytes(), row += space.stride) {
    Word known = ~Word{0};
    for (std::size_t i = 0; i < last; ++i) {
      const Word safe = match_64(text + i * kWordBits, shape.safe);
      known &= safe | match_64(text + i * kWordBits, shape.mine);
      row[i] = ~safe;
    }
    const Word safe = match_64(text + last * kWordBits, shape.safe);
    known &= safe | match_64(text + last * kWordBits, shape.mine) | ~last_cells;
    row[last] = ~safe & last_cells;

    Word ending = 0;
    std::memcpy(&ending, text + shape.width, sizeof ending);
    if (known != ~Word{0} || (ending & ending_bits) != shape.ending) return y;
  }
  return space.rows;
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

std::int64_t pack_rows(std::string_view text, const RowShape& shape, const RowSpace& space) {
  return FLOODFRONT_KERNEL(pack_rows)(text, shape, space);
}

}  // namespace floodfront
#endif
