// Putting a game together from the judges' input or a map, sources and players.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "floodfront/files.hpp"
#include "io/games/tables.hpp"
#include "io/rasters/read_map.hpp"

namespace floodfront {

/// Opens an input when its turn comes. It is empty for one that was not given.
using Opener = std::function<Input()>;

/// How a front end's users write a field of GameRecipe, with a value or without. Messages use it for advice.
using Spell = std::string (*)(std::string_view field, std::string_view value);

/// As in `free=0` and `coordinates="map"`.
[[nodiscard]] std::string spell_as_keyword(std::string_view field, std::string_view value);

/// GameFiles, and what only the command line offers.
struct GameRecipe {
  Opener input{};
  Opener map{};
  ValueSet free{};
  Opener sources{};
  std::vector<Position> points{};
  Coordinates coordinates = Coordinates::kUnstated;
  Opener players{};
  Rules rules{};
  std::vector<std::int64_t> speeds{};  ///< none, one for all, or one for each player
  std::vector<std::int64_t> limits{};
  Spell spell = spell_as_keyword;
};

struct LoadedGame {
  Game game{};
  bool from_judge = false;  ///< the input was in the judges' format
  Placement placement{};
};

/// Throws Error with the place of the first fault.
[[nodiscard]] LoadedGame read_game(const GameRecipe& recipe, const ReadOptions& options);

/// The recipe's map by itself, which need not have sources.
[[nodiscard]] BitGrid read_ground(const GameRecipe& recipe, const Warn& warn);

/// It refers to `files`, whose own `free` is left aside.
[[nodiscard]] GameRecipe recipe_of(const GameFiles& files, ValueSet free);

}  // namespace floodfront
