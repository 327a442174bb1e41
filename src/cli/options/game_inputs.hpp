// The flags that describe an expansion game, shared by `expand` and `show`.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "jobs/game_files.hpp"

namespace floodfront::cli {

struct GameInputs {
  GameRecipe recipe{};
  bool any_given = false;  ///< whether any of `game_options` was used
};

/// --map, --free, --sources, --source, --coordinates, --players, --speeds, --limits, --neighbours, --wrap
/// and --ties. They write to `inputs`, which must outlive them.
[[nodiscard]] std::vector<Option> game_options(GameInputs& inputs);

/// `path` is the INPUT argument. If it is empty, the game comes from --map and --sources
/// (`recipe.stands_alone()`), or else from standard input. Warnings go to standard error.
[[nodiscard]] LoadedGame load_game(const GameInputs& inputs, const std::string& path,
                                   const Execution& execution);

/// The same from an INPUT that is already open, and of which nothing has been skipped.
[[nodiscard]] LoadedGame load_game(const GameInputs& inputs, Input& input, const Execution& execution);

}  // namespace floodfront::cli
