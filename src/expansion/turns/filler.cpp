#include "expansion/turns/filler.hpp"

#include <utility>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/turns/filler.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/turns/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

// Takes the free cells that connect to the seeds within the window at `free`, and clears the seeds.
// Returns their number, and in `taken` the cells, strip by strip.
std::int64_t flood_window(Tile* free, Tile* seeds, std::size_t strip, Tile* taken) {
  constexpr int kStepsBetweenTests = 4;
  const Window passable = load_window(free, strip);
  Window flooded = load_window(seeds, strip) & passable;
  for (Window newest = flooded; !is_empty(newest);) {
    for (int step = 1; step < kStepsBetweenTests; ++step)
      flooded = (flooded | spread_within(flooded)) & passable;
    newest = spread_within(flooded) & (passable ^ flooded);
    flooded = flooded | newest;
  }
  const Window strips = transposed(flooded);
  for (std::size_t x = 0; x < 4; ++x) {
    store_strip(strips.rows[x], taken + 4 * x);
    store_strip(load_strip(free + x * strip) ^ strips.rows[x], free + x * strip);
    store_strip(all_lanes(0), seeds + x * strip);
  }
  std::int64_t count = 0;
  for (int i = 0; i < 16; ++i) count += static_cast<std::int64_t>(hwy::PopCount(taken[i]));
  return count;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {
namespace {

constexpr TileIndex kWindowTiles = 4;

}  // namespace

void Filler::start(Front& front) {
  if (seeds_.size() == 0) {
    seeds_ = ZeroedArray<Tile>(field_.tiles());
    waiting_ = ZeroedArray<std::uint8_t>(field_.tiles() / 2);
  }
  player_ = front.sole_player;
  round_ = front.round_of(front.steps + 1);
  const TileIndex strip = field_.strip();
  for (const Cell cell : front.cells) {
    for_each_neighbour<Neighbours::kFour>(cell, field_.plain_moves(cell), [&](Cell neighbour) {
      const TileIndex tile = tile_of(neighbour);
      spill(tile - tile % strip % kWindowTiles - tile / strip % kWindowTiles * strip, tile,
            bit_of(neighbour));
    });
  }
  front.cells.clear();
}

inline void Filler::spill(TileIndex window, TileIndex tile, Tile cells) {
  if (cells == 0 || (cells & field_.free()[tile]) == 0) return;
  seeds_[tile] |= cells & field_.free()[tile];
  if (std::exchange(waiting_[window / 2], 1) == 0) queue_.push_back(window);
}

// First come, first served: by its turn, a window has mostly been given seeds from several sides.
bool Filler::fill_some() {
  const auto flood = FLOODFRONT_KERNEL(flood_window);
  const TileIndex strip = field_.strip();
  batch_.swap(queue_);
  queue_.clear();
  for (const TileIndex window : batch_) {
    waiting_[window / 2] = 0;
    Tile taken[kWindowTiles][kWindowTiles];  // by strip, then down the strip
    ledger_.count(player_, flood(field_.free() + window, seeds_.data() + window, strip, &taken[0][0]));
    const TileIndex south = window + kWindowTiles;
    const TileIndex east = window + kWindowTiles * strip;
    for (TileIndex i = 0; i < kWindowTiles; ++i) {
      spill(window - kWindowTiles, window + i * strip - 1, (taken[i][0] & kNorthEdge) << 56);
      spill(south, south + i * strip, (taken[i][3] & kSouthEdge) >> 56);
      spill(window - kWindowTiles * strip, window - strip + i, (taken[0][i] & kWestEdge) << 7);
      spill(east, east + i, (taken[3][i] & kEastEdge) >> 7);
    }
    for (TileIndex x = 0; ledger_.wants_cells() && x < kWindowTiles; ++x)
      for (TileIndex y = 0; y < kWindowTiles; ++y)
        ledger_.write_tile(player_, window + x * strip + y, taken[x][y], round_);
  }
  // A window waits only if it has a free seed, so every batch takes cells.
  if (!batch_.empty()) ledger_.note_round(round_);
  return !queue_.empty();
}

}  // namespace floodfront::expansion
#endif
