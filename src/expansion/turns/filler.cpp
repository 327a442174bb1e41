// Players who take all that they can reach in one turn need no distances: each floods tile after tile to the
// brim.
#include <algorithm>
#include <utility>

#include "base/simd.hpp"
#include "base/threads.hpp"
#include "expansion/engines.hpp"
#include "expansion/nearest/tiling.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/turns/filler.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/turns/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

// Takes the free cells that connect to `cells` or to those on the `sides`, and returns how many. They replace
// `cells`, and `sides` become those of all the flooded cells.
std::int64_t flood_tile(TileBits& free, TileBits& cells, std::array<CellLine, 4>& sides,
                        const SidePlaces& places, Neighbours neighbours) {
  constexpr int kStepsBetweenTests = 4;
  const Window open = load_window(free);
  Window flooded = load_window(cells);
  for (const TileSide side : kTileSides) flooded = flooded | (window_along(side, places, sides[side]) & open);
  for (Window before = load_window({}); !is_empty(before ^ flooded);) {
    for (int step = 0; step < kStepsBetweenTests; ++step) {
      before = flooded;
      flooded = flooded | (spread(flooded, neighbours) & open);
    }
  }
  store_window(flooded, cells);
  for (const TileSide side : kTileSides) sides[side] = cells.line(side, places);
  store_window(flooded & open, cells);
  store_window(open ^ (flooded & open), free);
  std::int64_t count = 0;
  for (const CellLine row : cells.dealt) count += static_cast<std::int64_t>(hwy::PopCount(row));
  return count;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {
namespace {

class Filler {
 public:
  explicit Filler(const Request& request)
      : request_(request),
        tiling_(request, 1),
        entering_(tiling_.tiles()),
        counts_(request.roster.contest() + 1) {
    request.blank_records();
    request.probe.note(GrowthKernel::kFiller);
  }

  Outcome play() {
    for (const auto& [seeds, tile] : take_sources()) {
      const PlayerIndex player = seeds.front().player();
      TileBits cells{};
      for (const Seed& seed : seeds) cells.row(seed.y()) |= seed.cells;
      record(tile, cells, player, 0);
      flood(tile, cells, player);
      // First come, first served: by its turn, a tile has mostly been entered from several sides.
      while (!waiting_.empty())
        for (const TileIndex next : std::exchange(waiting_, {})) flood(next, {}, player);
    }
    return request_.outcome(std::move(counts_), taken_ != 0 ? 1 : 0);
  }

 private:
  // Each player's seeds in each tile, in the order of play. Where there are several players the order
  // matters, so a tile's seeds are sorted.
  std::vector<std::pair<std::span<const Seed>, TileIndex>> take_sources() {
    std::vector<std::pair<std::span<const Seed>, TileIndex>> sources;
    for (TileIndex tile = 0; tile < tiling_.tiles(); ++tile) {
      const Seed* first = tiling_.seeds(tile).data();
      for (const Seed& seed : tiling_.seeds(tile)) {
        CellLine& free = tiling_.free(tile).row(seed.y());
        counts_[seed.player()] += std::popcount(seed.cells & std::exchange(free, free & ~seed.cells));
        if (&seed != &tiling_.seeds(tile).back() && (&seed + 1)->player() == seed.player()) continue;
        sources.emplace_back(std::span(first, &seed + 1), tile);
        first = &seed + 1;
      }
    }
    std::ranges::sort(sources, {}, [](const auto& source) { return source.first.front().player(); });
    return sources;
  }

  void flood(TileIndex tile, TileBits cells, PlayerIndex player) {
    constexpr std::int64_t kFloodsBetweenReports = 256;
    std::array<CellLine, 4> sides = std::exchange(entering_[tile], {});
    const std::int64_t count = FLOODFRONT_KERNEL(flood_tile)(
        tiling_.free(tile), cells, sides, tiling_.places(tile), request_.game.rules.neighbours);
    counts_[player] += count;
    taken_ += count;
    record(tile, cells, player, 1);
    for (const TileSide side : kTileSides) tiling_.outline(tile).free[side] &= ~sides[side];

    Seams seams;
    tiling_.find_seams(tile, seams);
    for (const Seam& seam : seams.all()) {
      const TileIndex next = seam.tile;
      const TileSide side = seam.side;
      CellLine& free = tiling_.outline(next).free[opposite(side)];
      const CellLine entering = seam.across(sides[side]) & free;
      if (entering == 0) continue;
      free &= ~entering;
      if (entering_[next] == std::array<CellLine, 4>{}) waiting_.push_back(next);
      entering_[next][opposite(side)] |= entering;
    }
    if (++floods_ % kFloodsBetweenReports == 0)
      report_progress(request_.execution, taken_, request_.game.ground.cells());
  }

  // A cell is taken once, so its value can be added to the blank. The compiler makes vectors of that.
  void record(TileIndex tile, const TileBits& cells, PlayerIndex player, int round) const {
    const auto add = [&]<class Value>(std::span<Value> values, Label amount) {
      const std::int64_t width = request_.game.ground.width();
      const SidePlaces places = tiling_.places(tile);
      Value* const first = &values[tiling_.corner(tile).y * width + tiling_.corner(tile).x];
      for (int y = 0; y <= places[kSouth]; ++y) {
        const CellLine row = cells.row(y);
        Value* HWY_RESTRICT const to = first + y * width;
        if (row == 0) continue;
        for (int x = 0; x <= places[kEast]; ++x)
          to[x] += static_cast<Value>(amount & -static_cast<Label>((row & kBitOfCell<CellLine>[x]) != 0));
      }
    };
    with_values(request_.records.owners, [&](auto owners) { add(owners, request_.roster.label(player)); });
    with_values(request_.records.rounds, [&](auto rounds) { add(rounds, round + 1); });
  }

  const Request& request_;
  Tiling tiling_;  // its free cells are those that are left, and its outlines those not yet entered
  ZeroedArray<std::array<CellLine, 4>> entering_;  // by side, for the tiles that wait
  std::vector<TileIndex> waiting_;
  std::vector<std::int64_t> counts_;
  std::int64_t taken_ = 0;
  std::int64_t floods_ = 0;
};

}  // namespace

Outcome play_by_filling(const Request& request) { return Filler(request).play(); }

}  // namespace floodfront::expansion
#endif
