// Putting a game together from the judges' input or a map, sources and players.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "floodfront/files.hpp"
#include "io/games/tables.hpp"
#include "io/rasters/raster.hpp"
#include "jobs/measure.hpp"

namespace floodfront {

/// Its contents, or the file at its path. Only the program takes "-" for standard input.
[[nodiscard]] Input open_file(const GameFiles::File& file);

/// What a growth is made from, beyond the parts of a game.
struct GrowthRecipe {
  GameFiles::File cost{};
  std::vector<Length> spacing{};    ///< none, one for all, or one for each axis, slowest first
  std::vector<Length> distances{};  ///< none, one for all, or one for each player
  int neighbours = 0;               ///< as in Growth
  bool corners = false;
  std::vector<double> zs{};  ///< of those `points` that have one
};

struct GameRecipe : GameFiles {
  ValueSet free_values{};              ///< in place of `free`
  std::vector<std::int64_t> speeds{};  ///< none, one for all, or one for each player
  std::vector<std::int64_t> limits{};
  std::function<Input(const File&)> open = open_file;  ///< called when a file's turn comes
  Spell spell = spell_as_keyword;
  std::optional<GrowthRecipe> growth{};  ///< with it, files may be stacks
};

struct LoadedGame {
  Game game{};
  bool from_judge = false;  ///< the input was in the judges' format
  Placement placement{};

  // The rest is for a growth.
  bool has_map = false;              ///< or else the ground is only the labels' extent
  std::optional<CostCells> costs{};  ///< above 0 in every cell, walls too
  Measure measure{};
  std::vector<Table> tables{};  ///< of which the later ones override
};

/// Throws Error with the place of the first fault.
[[nodiscard]] LoadedGame read_game(const GameRecipe& recipe, const ReadOptions& options);

/// The recipe's map by itself, which need not have sources.
[[nodiscard]] BitGrid read_ground(const GameRecipe& recipe, const Warn& warn);

}  // namespace floodfront
