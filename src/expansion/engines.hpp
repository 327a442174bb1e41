// The three ways to play a game, which all give the same result. Each throws Error if sources of two players
// share a cell.
#pragma once

#include <optional>

#include "expansion/request.hpp"

namespace floodfront::expansion {

/// Sweeps over tiles, for a map that has cells. Gives up, and returns nothing, if that takes much longer than
/// `play_by_cells` would.
[[nodiscard]] std::optional<Outcome> play_by_tiles(const Request& request);

/// Floods without distances, for a map that has cells, and players who each take all that they can reach
/// before the next one moves. Rounds are right if that is in round 1. It knows no crossings.
[[nodiscard]] Outcome play_by_filling(const Request& request);

/// A breadth-first search, for maps that are too narrow for tiles. It serves every request.
[[nodiscard]] Outcome play_by_cells(const Request& request);

}  // namespace floodfront::expansion
