#pragma once

#include "base/memory.hpp"
#include "expansion/request.hpp"

namespace floodfront::expansion {

/// Throws Error for players, rules, arrays or source positions that `expand` does not accept.
void validate(const Game& game, const Records& records);

/// The player of each source of a game that passed `validate`. Throws Error for a source on a wall or of no
/// listed player. Whether a source has its cells to itself shows when an engine places it.
[[nodiscard]] RawVector<PlayerIndex> players_of_sources(const Game& game);

/// Throws Error if sources of two players share a cell. Time O(sources log sources).
void refuse_shared_cells(const Game& game);

}  // namespace floodfront::expansion
