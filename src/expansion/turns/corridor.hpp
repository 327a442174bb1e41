// A front of one cell in a straight corridor takes a whole row or column of a tile at a time.
#pragma once

#include "expansion/front.hpp"
#include "expansion/ledger.hpp"

namespace floodfront::expansion {

/// Moves a front that is just `cell` for as long as such a corridor leads on from it and `front.steps`
/// stays within `end`. Returns the front's new cell. For 4 neighbours, without wrapping.
[[nodiscard]] Cell run_along_corridor(Field& field, Ledger& ledger, Front& front, Cell cell,
                                      std::int64_t end);

}  // namespace floodfront::expansion
