// The vector path for the rows of a judge's game.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/bits.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront {

/// Rows of `width` cells that follow each other with nothing between them but `line_end`.
struct GameRowShape {
  std::int64_t width = 0;
  int players = 0;
  std::string_view line_end{};
};

/// Packs up to `rows` rows from `text` into `ground`, and adds their castles to `sources`, counting rows
/// from `first_y`. Stops before a row that is cut off or has a character that does not belong, and
/// returns the rows that it packed. 64 bytes past the end of `text` must be readable.
std::int64_t pack_game_rows(std::string_view text, const GameRowShape& shape, std::int64_t first_y,
                            std::int64_t rows, Word* ground, std::vector<Source>& sources);

}  // namespace floodfront
