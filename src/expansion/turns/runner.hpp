#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// A player within one tile, while turns are played out there.
struct Runner {
  TileBits front;
  TileBits owned;
  std::span<Inflow> inflows;
  std::span<const Seed> seeds;
  std::int64_t step;   ///< the next that may take a cell, or kNoLimit
  std::int64_t round;  ///< of that step
  PlayerIndex player;
};

inline PlayerIndex player_of(const Seed& seed) { return seed.player(); }
constexpr PlayerIndex player_of(const Inflow& inflow) { return inflow.stretch.player; }

/// By insertion, as there are only a few.
inline void sort_by_player(std::span<Inflow> inflows) {
  for (std::size_t next = 1; next < inflows.size(); ++next)
    for (std::size_t i = next; i > 0 && player_of(inflows[i]) < player_of(inflows[i - 1]); --i)
      std::swap(inflows[i], inflows[i - 1]);
}

/// Splits off the items at the front that are the player's.
template <class Item>
std::span<Item> take_front(std::span<Item>& items, PlayerIndex player) {
  std::size_t count = 0;
  while (count < items.size() && player_of(items[count]) == player) ++count;
  return std::exchange(items, items.subspan(count)).first(count);
}

}  // namespace floodfront::expansion
