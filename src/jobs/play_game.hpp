// The one result of an expansion game, from which every output is made.
#pragma once

#include "floodfront/expansion.hpp"
#include "io/rasters/cell_values.hpp"

namespace floodfront {

/// What to record beyond the counts.
struct Keep {
  bool owners = false;
  bool rounds = false;
  bool contested = false;
  bool last_round = false;
  std::size_t owner_bytes = 1;  ///< at least; more if the largest label needs them
  bool distances = false;       ///< of a growth
};

struct PlayedGame {
  Game game{};
  Outcome outcome{};
  // Each of these is empty unless it was kept; `contested` also unless ties are neutral.
  CellValues owners{};
  CellValues rounds{};
  BitGrid contested{};
  CellValues distances{};
};

[[nodiscard]] inline Label largest_label(const Game& game) {
  return game.players.empty() ? 0 : game.players.back().label;
}

/// Each gives `played` that array, for an engine to fill.
decltype(Records::owners) allocate_owners(PlayedGame& played, std::size_t least_bytes);
void allocate_distances(PlayedGame& played);

[[nodiscard]] PlayedGame play_game(Game game, const Keep& keep, const Execution& execution = {});

/// With all that a picture needs. The rounds, if they are wanted, include those of contested cells.
[[nodiscard]] PlayedGame play_to_show(Game game, bool rounds, const Execution& execution = {});

/// Needs the owners, none above 9. Hands over each row with a line feed: a digit for an owner,
/// `#` for a wall, `=` for a contested cell if those were kept, and `.` for a free one.
void draw_owners(const PlayedGame& played, const std::function<void(std::string_view row)>& take);

}  // namespace floodfront
