// The flags that describe an expansion game, shared by `expand` and `show`.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "jobs/load_game.hpp"

namespace floodfront::cli {

/// It must stay where it is, since its options and its recipe refer to it.
struct GameInputs {
  /// --map, --free, --sources, --source, --coordinates, --players, --speeds, --limits, --neighbours, --wrap
  /// and --ties.
  [[nodiscard]] std::vector<Option> options();

  /// `path` is the INPUT argument. If it is empty, the game comes from --map and --sources, or else from
  /// standard input. Warnings go to standard error.
  [[nodiscard]] LoadedGame load(const std::string& path, int threads);

  GameRecipe recipe{};
  bool strict = false;
  bool any_given = false;            ///< whether any of the options was used
  std::optional<Input> opened{};     ///< INPUT, if the caller has opened it already
  std::vector<std::string> paths{};  ///< of every file that was read; "-" is standard input
};

}  // namespace floodfront::cli
