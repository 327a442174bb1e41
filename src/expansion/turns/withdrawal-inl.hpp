// Where the order of play matters, a visit can make an offer worse: a slow player turns out to hold a cell
// that a fast one had passed through. All that rested on the old offer must go at once. Otherwise two tiles
// would keep offering each other what is left of it, two steps later each time.
// Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_WITHDRAWAL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_WITHDRAWAL_INL
#undef FLOODFRONT_EXPANSION_WITHDRAWAL_INL
#else
#define FLOODFRONT_EXPANSION_WITHDRAWAL_INL
#endif

#include <hwy/highway.h>

#include "expansion/nearest/offers-inl.hpp"
#include "expansion/nearest/visit.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

HWY_INLINE void remember_rim(Visitor& visitor, const TileState& state) {
  for (const TileSide side : kTileSides) {
    visitor.old_rim[side].size = 0;
    for (const Stretch& stretch : state.along(side)) visitor.old_rim[side].add() = stretch;
  }
}

/// Lists the neighbours with a cell that rested on the tile's old rim, and is offered nothing as good now.
inline HWY_NOINLINE void find_withdrawals(Visitor& visitor, TileIndex tile) {
  const Request& request = visitor.request;
  for (const Seam& seam : visitor.seams.all()) {
    for (const Stretch& old : visitor.old_rim[seam.side].all()) {
      const Stretch old_offer = offer_from(old, seam, kWholeLine, request.roster);
      for (const Stretch& held : visitor.states[seam.tile].along(opposite(seam.side))) {
        if (held.player != old.player) continue;
        CellLine lost = ahead_by(old_offer, held, 0) & ahead_by(held, old_offer, 0);
        for (const Stretch& now : visitor.states[tile].along(seam.side)) {
          if (lost == 0) break;
          const Stretch offer = offer_from(now, seam, lost, request.roster);
          lost &= ~(offer.player == held.player ? ahead_by(offer, held, 0) : beats(offer, held, request));
        }
        if (lost != 0)
          visitor.withdrawals.push_back(
              {seam.tile, held.player, first_step(held, lost), opposite(seam.side), true});
      }
    }
  }
}

/// After a visit to `tile`, whose rim before it was remembered. A tile does not know which of its cells came
/// by which way, so it gives up all that the player reached from the lost step on, and is summoned.
HWY_INLINE void withdraw_lost_offers(Visitor& visitor, TileIndex tile) {
  find_withdrawals(visitor, tile);
  while (!visitor.withdrawals.empty()) {
    const Summons lost = visitor.withdrawals.back();
    visitor.withdrawals.pop_back();
    visitor.summonses.push_back(lost);
    TileState& state = visitor.states[lost.tile];
    remember_rim(visitor, state);
    for (const TileSide side : kTileSides)
      for (Stretch& stretch : state.along(side))
        if (stretch.player == lost.player) stretch.cells = reached_by(stretch, lost.step - 1);
    visitor.tiling.find_seams(lost.tile, visitor.seams);
    find_withdrawals(visitor, lost.tile);
  }
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
