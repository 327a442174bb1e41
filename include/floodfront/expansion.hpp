#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "floodfront/grid.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

/// A player's number, from 1. As the owner of a cell, 0 means nobody.
using Label = std::uint32_t;

inline constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();
inline constexpr std::int64_t kMaxPlayers = std::int64_t{1} << 24;

struct Player {
  Label label = 1;
  std::int64_t speed = 1;         ///< steps in each turn
  std::int64_t limit = kNoLimit;  ///< steps in the whole game
  friend bool operator==(const Player&, const Player&) = default;
};

/// Cells that a player owns at the start: `length` of them, from (x, y) to the right.
struct Source {
  Label label = 1;
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t length = 1;
  friend bool operator==(const Source&, const Source&) = default;
};

enum class Neighbours : std::uint8_t { kFour = 4, kEight = 8 };

/// Which opposite edges are neighbours.
enum class Wrap : std::uint8_t { kNone, kX, kY, kBoth };

enum class Ties : std::uint8_t {
  kFirst,    ///< the turn order decides
  kNeutral,  ///< a cell as near to two players is contested; needs speed 1 and one common limit
};

struct Rules {
  Neighbours neighbours = Neighbours::kFour;
  Wrap wrap = Wrap::kNone;
  Ties ties = Ties::kFirst;
};

/// In each round the players move in ascending order of label. A turn is up to `speed` steps, and a
/// step takes every free cell that is a neighbour of one of the player's cells.
struct Game {
  BitGrid ground{};               ///< set where there is no wall; the sources stand on it too
  std::vector<Player> players{};  ///< in strictly ascending order of label
  std::vector<Source> sources{};  ///< in any order; a player may have none
  Rules rules{};
};

/// A caller's array with one value for each cell, row by row, or nothing.
template <class... Values>
using CellArray = std::variant<std::monostate, std::span<Values>...>;

/// What to record beyond the counts. The less is asked, the more the engine may skip.
struct Records {
  /// Each cell's owner, or 0. The type must hold the largest label.
  CellArray<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t> owners{};

  /// The round in which each cell was taken: 0 for sources, -1 for cells that nobody owns. The
  /// 32-bit type serves grids of up to 2^31 cells.
  CellArray<std::int32_t, std::int64_t> rounds{};

  /// If not null, becomes a grid in which the contested cells are set.
  BitGrid* contested = nullptr;

  /// Whether to find `Outcome::last_round`.
  bool last_round = false;
};

struct Outcome {
  std::vector<std::int64_t> cells{};  ///< of each player, sources included, in the order of `Game::players`
  std::int64_t unreached = 0;         ///< free cells that are left, contested ones aside
  std::int64_t contested = 0;
  std::optional<std::int64_t> last_round{};  ///< the last round that took a cell (0 if none), on request
};

/// Plays the game to its end, and overwrites every value of the arrays in `records`.
/// Time O(cells / 64 + sources + cells taken), whatever the speeds and the number of rounds.
/// Memory: under a byte a cell with the sides rounded up to 32s, and more only for the sources and the
/// fronts.
///
/// Throws Error for a source outside the grid, on a wall, on another player's source or of no listed
/// player; for players out of order; for a negative speed or limit; for rules that neutral ties
/// exclude; and for an array of the wrong size or of too small a type.
[[nodiscard]] Outcome expand(const Game& game, const Records& records = {}, const Execution& execution = {});

}  // namespace floodfront
