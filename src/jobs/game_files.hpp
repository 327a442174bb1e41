// Putting a game together from the judges' input or a map, sources and players.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/input.hpp"
#include "io/rasters/georeference.hpp"
#include "io/rasters/read_map.hpp"

namespace floodfront {

/// What a game is made from, beside the main input. A path is empty if it was not given.
struct GameRecipe {
  bool strict = false;
  std::string map{};
  std::optional<ValueSet> free{};
  std::string sources{};
  std::vector<Position> points{};  ///< each is one more player
  Coordinates coordinates = Coordinates::kUnstated;
  std::string players{};
  std::vector<std::int64_t> speeds{};  ///< none, one for all, or one for each player
  std::vector<std::int64_t> limits{};
  Rules rules{};

  /// Whether the game comes from these files alone, with no main input.
  [[nodiscard]] bool stands_alone() const { return !map.empty() || !sources.empty(); }
};

struct LoadedGame {
  Game game{};
  bool from_judge = false;  ///< the main input was in the judges' format
  std::optional<Georeference> georeference{};
  std::vector<std::string> paths{};  ///< of every file that was read; "-" is standard input
};

/// `input` is the judges' input, or a map that `starts_like_map`. It may be null only if the recipe
/// stands alone. Throws Error with the place of the first fault.
[[nodiscard]] LoadedGame read_game(Input* input, const GameRecipe& recipe, const Warn& warn = {},
                                   const Execution& execution = {});

}  // namespace floodfront
