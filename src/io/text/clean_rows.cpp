#include "io/text/clean_rows.hpp"

#include <cstring>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/text/clean_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/match-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

// Returns false, and adds none, if one of the row's other characters is no castle.
HWY_NOINLINE bool add_castles(const char* text, const RowShape& shape, const Word* row, std::int32_t y,
                              std::vector<Source>& castles) {
  const std::size_t known = castles.size();
  for (std::int32_t left = 0; left < shape.width; left += kWordBits) {
    for (Word others = *row++ & ~match_64(text + left, shape.symbols.set); others != 0;
         others &= others - 1) {
      const std::int32_t x = left + std::countr_zero(others);
      if (!shape.symbols.is_castle(text[x])) {
        castles.resize(known);
        return false;
      }
      if (x > 0 && text[x - 1] == text[x]) {
        ++castles.back().length;
      } else {
        castles.push_back({.label = static_cast<Label>(text[x] - '0'), .x = x, .y = y});
      }
    }
  }
  return true;
}

}  // namespace

std::int64_t pack_rows(const char* text, const RowShape shape, const RowSpace space, std::int64_t first_y,
                       std::vector<Source>& castles) {
  const std::size_t last = words_for(shape.width) - 1;
  const Word last_cells = last_word_cells(shape.width);
  const Word ending_bits = low_bits(8 * shape.ending_bytes);
  Word* row = space.words;
  for (std::int64_t y = 0; y < space.rows; ++y, text += shape.line_bytes(), row += space.stride) {
    Word known = ~Word{0};
    for (std::size_t i = 0; i < last; ++i) {
      const Word clear = match_64(text + i * kWordBits, shape.symbols.clear);
      known &= clear | match_64(text + i * kWordBits, shape.symbols.set);
      row[i] = ~clear;
    }
    const Word clear = match_64(text + last * kWordBits, shape.symbols.clear);
    known &= clear | match_64(text + last * kWordBits, shape.symbols.set) | ~last_cells;
    row[last] = ~clear & last_cells;

    Word ending = 0;
    std::memcpy(&ending, text + shape.width, sizeof ending);
    if ((ending & ending_bits) != shape.ending) return y;
    if (HWY_UNLIKELY(known != ~Word{0}) &&
        !add_castles(text, RowShape(shape), row, static_cast<std::int32_t>(first_y + y), castles))
      return y;
  }
  return space.rows;
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

std::int64_t pack_rows(std::string_view text, const RowShape& shape, const RowSpace& space, std::int64_t y,
                       std::vector<Source>& castles) {
  return FLOODFRONT_KERNEL(pack_rows)(&text.front(), shape, space, y, castles);
}

}  // namespace floodfront
#endif
