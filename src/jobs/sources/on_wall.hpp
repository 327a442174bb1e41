// Sources that cannot stand where they are: on a wall, outside the map or on a taken cell.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "jobs/load_game.hpp"

namespace floodfront {

using OnWall = GameFiles::OnWall;

/// The cells of a source that are walls.
[[nodiscard]] std::int64_t walls_under(const Source& source, const BitGrid& ground);

/// Carries out any choice but kError on the game's sources and ground. The last `points` of the sources are
/// points, with a length of 0 for those outside the map. Returns what was done, for a warning, or nothing.
[[nodiscard]] std::string settle_sources(LoadedGame& loaded, std::size_t points, OnWall on_wall);

}  // namespace floodfront
