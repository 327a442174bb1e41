// What the rim of one tile offers to the next. Compiled once for each instruction set, hence the toggling
// guard.
#if defined(FLOODFRONT_EXPANSION_OFFERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_OFFERS_INL
#undef FLOODFRONT_EXPANSION_OFFERS_INL
#else
#define FLOODFRONT_EXPANSION_OFFERS_INL
#endif

#include <hwy/highway.h>

#include "expansion/nearest/line-inl.hpp"
#include "expansion/nearest/tiling.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

/// `held` after one more step across `seam`, onto the cells in `free`.
HWY_INLINE Stretch offer_from(const Stretch& held, const Seam& seam, CellLine free, const Roster& roster) {
  Stretch offer{held.base + 1, held.later, held.player, seam.across(held.cells) & free};
  if (seam.slants) {
    constexpr int kLanes = kKeyLanes<std::uint8_t>;
    const auto none = all<std::uint8_t>(kUnreached<std::uint8_t>);
    auto before = none;
    auto here = load_only(held.later.data(), held.cells, 0);
    for (int x = 0; x < kTileSide; x += kLanes) {
      const auto after = x + kLanes < kTileSide ? load_only(held.later.data(), held.cells, x + kLanes) : none;
      store(hn::Min(here, least_beside<std::uint8_t>(before, here, after)), &offer.later[x]);
      before = here;
      here = after;
    }
  } else if (seam.shift != 0) {  // a corner, where one cell crosses
    offer.base += held.later[std::max(-seam.shift, 0)];
    offer.later = {};
    offer.cells &= CellLine{1} << std::max<int>(seam.shift, 0);
  }
  if (const std::int64_t limit = roster.limit(offer.player); limit - offer.base < kMostLater)
    offer.cells = reached_by(offer, limit);
  return offer;
}

/// As `beats`, for two players whose speeds are not both 1: round by round of the offer.
inline HWY_NOINLINE CellLine beats_in_turns(Stretch offer, const Stretch& held, const Roster& roster) {
  const std::int64_t speed = roster.speed(offer.player);
  CellLine wins = 0;
  for (offer.cells &= held.cells; offer.cells != 0;) {
    const std::int64_t round = round_of(first_step(offer, offer.cells), speed);
    const std::int64_t rival_rounds = held.player < offer.player ? round : round - 1;
    offer.cells &= ~reached_by(held, steps_in(rival_rounds, roster.speed(held.player)));
    const CellLine taken = reached_by(offer, steps_in(round, speed));
    wins |= taken;
    offer.cells &= ~taken;
  }
  return wins;
}

/// The cells of both stretches where `offer` would change what is `held`.
HWY_INLINE CellLine beats(const Stretch& offer, const Stretch& held, const Request& request) {
  const Roster& roster = request.roster;
  if (offer.player == held.player) return ahead_by(offer, held, 1);
  if ((offer.cells & held.cells) == 0) return 0;
  if (roster.speed(offer.player) != 1 || roster.speed(held.player) != 1)
    return beats_in_turns(offer, held, roster);
  const bool tie_counts = request.game.rules.ties == Ties::kNeutral ? held.player != roster.contest()
                                                                    : offer.player < held.player;
  return ahead_by(offer, held, tie_counts ? 0 : 1);
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
