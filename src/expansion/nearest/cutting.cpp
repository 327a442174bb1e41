// From the rows of a map to its tiles, 32 tiles at a time.
#include <cstring>

#include "base/bits.hpp"
#include "base/simd.hpp"
#include "expansion/nearest/tiling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/nearest/cutting.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/nearest/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

void cut_row(const BitGrid& ground, std::int64_t top, TileBits* tiles, TileOutline* outlines) {
  const int last_y = static_cast<int>(std::min<std::int64_t>(kTileSide, ground.height() - top)) - 1;
  const std::int64_t columns = (ground.width() + kTileSide - 1) / kTileSide;
  KeyGrid<CellLine> by_row{};  // a line holds one row of each tile
  KeyGrid<CellLine> by_tile;
  for (std::int64_t first = 0; first < columns; first += kTileSide) {
    const std::int64_t count = std::min<std::int64_t>(kTileSide, columns - first);
    CellLine west[kTileSide]{};
    CellLine east[kTileSide]{};
    CellLine common[kTileSide];
    std::fill_n(common, kTileSide, last_y == kTileSide - 1 ? kWholeLine : 0);
    for (int y = 0; y <= last_y; ++y) {
      CellLine* const line = by_row.lines[TileBits::slot_of(y)];
      const Word* const words = ground.row(top + y).data() + first / 2;
      // A copy of a known size needs no call.
      count == kTileSide ? std::memcpy(line, words, kTileSide * sizeof *line)
                         : std::memcpy(line, words, count * sizeof *line);
      for (int i = 0; i < kTileSide; ++i) {
        west[i] |= (line[i] & 1) << y;
        east[i] |= line[i] >> (kTileSide - 1) << y;
        common[i] &= line[i];
      }
    }
    transpose(by_row, by_tile);
    std::memcpy(tiles + first, by_tile.lines, count * sizeof(TileBits));
    for (int i = 0; i < count; ++i) {
      const TileBits& tile = tiles[first + i];
      outlines[first + i] = {{tile.row(0), tile.row(last_y), west[i], east[i]}, common[i] == kWholeLine};
    }
  }
  outlines[columns - 1].free[kEast] =
      tiles[columns - 1].column(static_cast<int>((ground.width() - 1) % kTileSide));
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

void cut_row(const BitGrid& ground, std::int64_t top, TileBits* tiles, TileOutline* outlines) {
  FLOODFRONT_KERNEL(cut_row)(ground, top, tiles, outlines);
}

}  // namespace floodfront::expansion
#endif
