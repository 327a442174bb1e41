#include "io/games/game_rows.hpp"

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "io/games/game_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "base/match-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

// Returns false if one of the marked characters, which start at column `x`, is no player's digit.
HWY_NOINLINE bool add_castles(const char* row, Word marked, std::int32_t x, std::int32_t y, int players,
                              std::vector<Source>& sources) {
  for (; marked != 0; marked &= marked - 1) {
    const std::int32_t column = x + std::countr_zero(marked);
    if (row[column] < '1' || row[column] > '0' + players) return false;
    if (column > 0 && row[column - 1] == row[column]) {
      ++sources.back().length;
    } else {
      sources.push_back({.label = static_cast<Label>(row[column] - '0'), .x = column, .y = y});
    }
  }
  return true;
}

HWY_INLINE bool pack_row(const char* row, const GameRowShape& shape, std::int32_t y, Word* ground,
                         std::vector<Source>& sources) {
  const auto width = static_cast<std::int32_t>(shape.width);
  for (std::int32_t x = 0; x < width; x += kWordBits) {
    const Word free = match_64(row + x, '.');
    const Word no_wall = ~match_64(row + x, '#') & low_bits(width - x);
    *ground++ = no_wall;
    const Word castles = no_wall & ~free;
    if (HWY_UNLIKELY(castles != 0) && !add_castles(row, castles, x, y, shape.players, sources)) return false;
  }
  return true;
}

}  // namespace

std::int64_t pack_game_rows(std::string_view text, const GameRowShape& shape, std::int64_t first_y,
                            std::int64_t rows, Word* ground, std::vector<Source>& sources) {
  const std::size_t stride = shape.width + shape.line_end.size();
  std::int64_t packed = 0;
  for (; packed < rows && text.size() >= stride; ++packed, text.remove_prefix(stride)) {
    if (text.substr(shape.width, shape.line_end.size()) != shape.line_end) break;
    const std::size_t known = sources.size();
    const auto y = static_cast<std::int32_t>(first_y + packed);
    if (!pack_row(&text.front(), shape, y, ground + packed * words_for(shape.width), sources)) {
      sources.resize(known);
      break;
    }
  }
  return packed;
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

std::int64_t pack_game_rows(std::string_view text, const GameRowShape& shape, std::int64_t first_y,
                            std::int64_t rows, Word* ground, std::vector<Source>& sources) {
  return FLOODFRONT_KERNEL(pack_game_rows)(text, shape, first_y, rows, ground, sources);
}

}  // namespace floodfront
#endif
