#include "expansion/nearest/visit.hpp"

#include <cstring>
#include <new>

#include "base/compiler.hpp"
#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/nearest/visit.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/nearest/offers-inl.hpp"
#include "expansion/nearest/open_tile-inl.hpp"
#include "expansion/nearest/solver-inl.hpp"
#include "expansion/turns/referee-inl.hpp"
#include "expansion/turns/withdrawal-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

constexpr unsigned kAllSides = 0b1111;
constexpr int kEffortOfVisit = 6;  // besides its sweeps

// Lists the offers that come over some `sides`, to any cells or only to those that nobody has reached.
HWY_INLINE void gather_inflows(Visitor& visitor, TileIndex tile, unsigned sides, bool new_cells_only) {
  visitor.tiling.find_seams(tile, visitor.seams);
  visitor.inflows.size = 0;
  unsigned chosen = 0;  // a bit for each seam, as a test of each would be a coin toss
  for (std::size_t i = 0; i < visitor.seams.size; ++i)
    chosen |= (sides >> visitor.seams.values[i].side & 1) << i;
  for (; chosen != 0; chosen &= chosen - 1) {
    const Seam& seam = visitor.seams.values[std::countr_zero(chosen)];
    CellLine free = visitor.tiling.outline(tile).free[seam.side];
    if (new_cells_only)
      for (const Stretch& held : visitor.states[tile].along(seam.side)) free &= ~held.cells;
    for (const Stretch& held : visitor.states[seam.tile].along(opposite(seam.side))) {
      Inflow* const inflow = visitor.inflows.values.data() + visitor.inflows.size;
      new (inflow) Inflow{offer_from(held, seam.reversed(), free, visitor.request.roster), seam.side};
      visitor.inflows.size += inflow->stretch.cells != 0 ? 1 : 0;
    }
  }
}

HWY_INLINE TileInputs inputs_of(Visitor& visitor, TileIndex tile) {
  const Tiling& tiling = visitor.tiling;
  return {&tiling.free(tile), tiling.outline(tile).is_open, tiling.places(tile), visitor.inflows.all(),
          tiling.seeds(tile)};
}

HWY_INLINE bool has_several_players(const TileInputs& inputs) {
  if (inputs.inflows.empty() && inputs.seeds.empty()) return false;
  const PlayerIndex first = inputs.seeds.empty() ? inputs.inflows[0].player() : inputs.seeds[0].player();
  bool several = !inputs.seeds.empty() && inputs.seeds.back().player() != first;
  for (const Inflow& inflow : inputs.inflows) several |= inflow.player() != first;
  return several;
}

// Adds `offset` to each value on the way.
template <class Value>
HWY_INLINE void copy_out(const std::uint32_t* from, int offset, Value* HWY_RESTRICT to, std::int64_t stride,
                         const SidePlaces places) {
  for (int y = 0; y <= places[kSouth]; ++y, from += kTileSide, to += stride) {
    // The tile to the east is most often the next to be written.
    for (int x = 0; x < kTileSide && y < places[kSouth] && stride >= 2 * kTileSide; x += 64 / sizeof(Value))
      prefetch_to_write(to + kTileSide + x);
    int x = 0;
    for (; sizeof(Value) == sizeof *from && x + kKeyLanes<Label> - 1 <= places[kEast]; x += kKeyLanes<Label>)
      store(hn::Add(load(from + x), all<Label>(offset)), reinterpret_cast<Label*>(to) + x);
    for (; x <= places[kEast]; ++x) to[x] = static_cast<Value>(std::int64_t{from[x]} + offset);
  }
}

HWY_NOINLINE void write_picture(const Visitor& visitor, TileIndex tile) {
  const Records& records = visitor.request.records;
  const std::int64_t width = visitor.request.game.ground.width();
  const auto [x, y] = visitor.tiling.corner(tile);
  const SidePlaces places = visitor.tiling.places(tile);
  const TilePicture& picture = visitor.result.picture;
  const std::int64_t first = y * width + x;
  with_values(records.owners,
              [&](auto to) HWY_ATTR { copy_out(picture.owners.data(), 0, &to[first], width, places); });
  with_values(records.rounds,
              [&](auto to) HWY_ATTR { copy_out(picture.rounds.data(), -1, &to[first], width, places); });
  // Only the tile's own half of a word is touched, as the other may be another thread's.
  for (int row = 0; records.contested != nullptr && row <= places[kSouth]; ++row) {
    const CellLine cells = picture.contested.row(row);
    std::memcpy(reinterpret_cast<char*>(records.contested->row(y + row).data()) + x / 8, &cells,
                sizeof cells);
  }
}

HWY_INLINE bool is_open_to_one(const Request& request, const TileInputs& inputs) {
  if (!inputs.is_open || !inputs.seeds.empty() || inputs.inflows.empty() || has_several_players(inputs))
    return false;
  const Stretch& first = inputs.inflows.front().stretch;
  return request.game.rules.neighbours == Neighbours::kFour && !request.records.last_round &&
         request.roster.limit(first.player) - first.base > kMostLater + 2 * kTileSide &&
         request.probe.allows(GrowthKernel::kOpenTile);
}

// What is not found now is found when the game is over, at the cost of one more visit.
HWY_INLINE Findings findings_for_now(const Visitor& visitor, const TileState& state,
                                     const TileInputs& inputs) {
  constexpr TileIndex kTilesInCache = 2048;
  // A tile with sources has its first visit before its neighbours have had theirs, so seldom its last.
  if (state.known == Known::kNothing && !inputs.seeds.empty()) return Findings::kRimOnly;
  // Large arrays are best written once and in order. Under a limit, which is mostly short, tiles come
  // nearly in order.
  const bool is_scattered = visitor.tiling.tiles() > kTilesInCache && !visitor.tiling.has_limits();
  return visitor.findings == Findings::kSharesAndPicture && is_scattered ? Findings::kRimOnly
                                                                         : visitor.findings;
}

HWY_INLINE void start_result(Visitor& visitor, Findings wanted) {
  TileResult& result = visitor.result;
  for (auto& side : result.rim) side.size = 0;
  result.shares.size = 0;
  result.last_round = 0;
  result.wanted = wanted;
  if (wanted != Findings::kSharesAndPicture) return;
  if (is_given(visitor.request.records.owners)) result.picture.owners = {};
  if (is_given(visitor.request.records.rounds)) result.picture.rounds = {};
  result.picture.contested = {};
}

HWY_NOINLINE bool solve(Visitor& visitor, const TileInputs& inputs) {
  return visitor.tiling.order_matters() && has_several_players(inputs)
             ? Referee(visitor.request, inputs, visitor.runners, visitor.result).solve()
             : find_nearest(visitor.request, inputs, visitor.result);
}

HWY_INLINE void keep_findings(Visitor& visitor, TileIndex tile) {
  TileState& state = visitor.states[tile];
  state.known = Known::kRim;
  if (visitor.result.wanted == Findings::kRimOnly) return;
  state.keep_shares(visitor.result, visitor.shares);
  state.known = Known::kShares;
  if (visitor.result.wanted == Findings::kShares) return;
  write_picture(visitor, tile);
  state.known = Known::kRecords;
}

// Offers the first `counts` stretches along each side.
HWY_INLINE void summon_neighbours(Visitor& visitor, const std::array<std::size_t, 4>& counts) {
  for (const Seam& seam : visitor.seams.all()) {
    const TileSide facing = opposite(seam.side);
    for (const Stretch& held : visitor.result.rim[seam.side].all().first(counts[seam.side])) {
      const CellLine free = visitor.tiling.outline(seam.tile).free[facing];
      const Stretch offer = offer_from(held, seam, free, visitor.request.roster);
      CellLine unreached = offer.cells;
      CellLine beaten = 0;
      for (const Stretch& rival : visitor.states[seam.tile].along(facing)) {
        unreached &= ~rival.cells;
        beaten |= beats(offer, rival, visitor.request);
      }
      if (const CellLine wins = unreached | beaten; wins != 0)
        visitor.summonses.push_back({seam.tile, offer.player, first_step(offer, wins), facing, beaten != 0});
    }
  }
}

}  // namespace

bool visit_tile(Visitor& visitor, TileIndex tile) {
  TileState& state = visitor.states[tile];
  TileResult& result = visitor.result;
  result.effort += kEffortOfVisit;
  const bool is_first = state.known == Known::kNothing;
  // Without limits, the last visit filled all that connects to the cells it reached. If none of those has
  // been overtaken, the new offers lead into other rooms of the tile, which can be added by themselves.
  const bool adds_rooms = state.known >= Known::kRim && !visitor.tiling.has_limits();
  const unsigned news = std::exchange(state.summoned_from, 0);
  gather_inflows(visitor, tile, is_first || adds_rooms ? news : kAllSides, adds_rooms);
  TileInputs inputs = inputs_of(visitor, tile);
  if (adds_rooms) inputs.seeds = {};
  if (!adds_rooms && is_open_to_one(visitor.request, inputs)) {
    visitor.request.probe.note(GrowthKernel::kOpenTile);
    start_result(visitor, Findings::kShares);
    cross_open_tile(inputs.inflows, result);
  } else {
    const Findings as_before = state.known == Known::kRim ? Findings::kRimOnly : Findings::kShares;
    start_result(visitor, adds_rooms ? as_before : findings_for_now(visitor, state, inputs));
    if (!solve(visitor, inputs)) return false;
  }
  const std::array found{result.rim[0].size, result.rim[1].size, result.rim[2].size, result.rim[3].size};
  const bool may_retreat = visitor.tiling.order_matters() && !is_first && !adds_rooms;
  if (may_retreat) remember_rim(visitor, state);
  if (adds_rooms) state.recall(result);
  state.keep_rim(result, visitor.stretches);
  keep_findings(visitor, tile);
  summon_neighbours(visitor, found);
  if (may_retreat) withdraw_lost_offers(visitor, tile);
  return true;
}

bool finish_tile(Visitor& visitor, TileIndex tile) {
  visitor.inflows.size = 0;
  if (!visitor.tiling.seeds_suffice()) gather_inflows(visitor, tile, kAllSides, false);
  start_result(visitor, visitor.findings);
  visitor.result.wants_rim = false;
  TileInputs inputs = inputs_of(visitor, tile);
  if (visitor.tiling.seeds_suffice()) {
    visitor.request.probe.note(GrowthKernel::kNearSeeds);
    inputs.seeds = visitor.tiling.seeds_near(tile, visitor.near_seeds);
  }
  if (!solve(visitor, inputs)) return false;
  keep_findings(visitor, tile);
  return true;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

bool visit_tile(Visitor& visitor, TileIndex tile) { return FLOODFRONT_KERNEL(visit_tile)(visitor, tile); }
bool finish_tile(Visitor& visitor, TileIndex tile) { return FLOODFRONT_KERNEL(finish_tile)(visitor, tile); }

}  // namespace floodfront::expansion
#endif
