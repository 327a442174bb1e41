#pragma once

#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

/// Throws Error for players, rules, arrays or source positions that `expand` does not accept.
/// Whether each source has a player and a cell of its own shows when it is placed.
void validate(const Game& game, const Records& records);

/// Throws Error if sources of two players share a cell. Time O(sources log sources).
void refuse_shared_cells(const Game& game);

}  // namespace floodfront::expansion
