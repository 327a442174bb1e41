#pragma once

#include "expansion/front.hpp"
#include "expansion/ledger.hpp"

namespace floodfront::expansion {

/// Takes and records the sources, and returns those cells that can grow, in turn order.
/// Throws Error for a source on a wall, on another player's source, or of no listed player.
[[nodiscard]] RawVector<Cell> place_sources(const Game& game, Field& field, Ledger& ledger);

}  // namespace floodfront::expansion
