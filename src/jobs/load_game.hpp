// Putting a game together from the judges' input or a map, sources and players.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "floodfront/files.hpp"
#include "io/games/tables.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {

/// Its contents, or the file at its path. Only the program takes "-" for standard input.
[[nodiscard]] Input open_file(const GameFiles::File& file);

/// How a front end's users write a field of GameRecipe, with a value or without. Messages use it for advice.
using Spell = std::string (*)(std::string_view field, std::string_view value);

/// As in `free=0` and `coordinates="map"`.
[[nodiscard]] std::string spell_as_keyword(std::string_view field, std::string_view value);

struct GameRecipe : GameFiles {
  ValueSet free_values{};              ///< in place of `free`
  std::vector<std::int64_t> speeds{};  ///< none, one for all, or one for each player
  std::vector<std::int64_t> limits{};
  std::function<Input(const File&)> open = open_file;  ///< called when a file's turn comes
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

}  // namespace floodfront
