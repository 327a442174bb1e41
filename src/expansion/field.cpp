#include "expansion/field.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/threads.hpp"

namespace floodfront::expansion {
namespace {

constexpr std::int64_t kBandRows = 64;  // one cache line of every strip
constexpr std::int64_t kCellsForThreads = std::int64_t{1} << 23;

// The tiles that cover `cells`, rounded up to whole blocks of two.
constexpr TileIndex tiles_across(std::int64_t cells) { return static_cast<TileIndex>((cells + 15) / 16 * 2); }

TileIndex strip_length(std::int64_t height) {
  const TileIndex tiles = tiles_across(height) + 2;
  // Strips a large power of two apart would compete for the same cache sets.
  return tiles % 32 == 0 ? tiles + 8 : tiles;
}

// Turns 8 rows of 64 cells into 8 tiles: an 8x8 matrix of bytes, transposed by swapping ever larger
// blocks across its diagonal.
void rows_to_tiles(std::array<Word, kTileSide>& words) {
  constexpr std::array<Word, 3> kLowHalves{0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  for (int level = 0; level < 3; ++level) {
    const int span = 1 << level;
    for (int row = 0; row < kTileSide; ++row) {
      if ((row & span) != 0) continue;
      const Word differing = (words[row] >> 8 * span ^ words[row + span]) & kLowHalves[level];
      words[row + span] ^= differing;
      words[row] ^= differing << 8 * span;
    }
  }
}

}  // namespace

Field::Field(const BitGrid& ground, const Rules& rules, int threads)
    : rules_(rules),
      width_(ground.width()),
      height_(ground.height()),
      strip_(strip_length(height_)),
      free_(std::size_t{strip_} * (tiles_across(width_) + 5)),
      across_x_(cell_at(width_ - 1, 0) - cell_at(0, 0)),
      across_y_(cell_at(0, height_ - 1) - cell_at(0, 0)) {
  for (int x = 0; x < kTileSide; ++x) {
    westward_[x] = cell_at(x - 1, 0) - cell_at(x, 0);
    eastward_[x] = cell_at(x + 1, 0) - cell_at(x, 0);
  }
  // Few tasks, so that threads seldom write to the same cache line.
  const std::int64_t tasks = ground.cells() < kCellsForThreads ? 1 : threads;
  const std::int64_t task_rows = (height_ / tasks / kBandRows + 1) * kBandRows;
  parallel_for(tasks, threads, [&](std::int64_t task, int /*worker*/) {
    const std::int64_t end = std::min(height_, (task + 1) * task_rows);
    for (std::int64_t y = task * task_rows; y < end; y += kBandRows)
      copy_band(ground, y, std::min(end, y + kBandRows));
  });
}

void Field::copy_band(const BitGrid& ground, std::int64_t first_y, std::int64_t end_y) {
  const std::size_t row_words = ground.words_per_row();
  const std::size_t strip = strip_;
  for (std::size_t word = 0; word < row_words; ++word) {
    const auto x = static_cast<std::int64_t>(word) * kWordBits;
    const std::int64_t strips = std::min<std::int64_t>(kTileSide, (width_ - x + kTileSide - 1) / kTileSide);
    Tile* tiles = free() + tile_of(cell_at(x, first_y));
    const Word* rows = ground.row(first_y).data() + word;
    for (std::int64_t y = first_y; y < end_y; y += kTileSide, ++tiles) {
      std::array<Word, kTileSide> words{};
      for (int row = 0; row < kTileSide; ++row)
        words[row] = y + row < end_y ? rows[(y - first_y + row) * row_words] : 0;
      rows_to_tiles(words);
      for (int i = 0; i < kTileSide; ++i)
        if (i < strips) tiles[i * strip] = words[i];
    }
  }
}

bool Field::near_seam(Point corner, std::int64_t side, std::int64_t reach) const {
  const auto near_end = [&](std::int64_t at, std::int64_t length) {
    return at < reach || at + side + reach > length;
  };
  return (wraps_x() && near_end(corner.x, width_)) || (wraps_y() && near_end(corner.y, height_));
}

std::int64_t Field::distance(Point from, Point to) const {
  std::int64_t dx = std::abs(from.x - to.x);
  std::int64_t dy = std::abs(from.y - to.y);
  if (wraps_x()) dx = std::min(dx, width_ - dx);
  if (wraps_y()) dy = std::min(dy, height_ - dy);
  return rules_.neighbours == Neighbours::kFour ? dx + dy : std::max(dx, dy);
}

}  // namespace floodfront::expansion
