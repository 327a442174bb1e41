// The flags that describe an expansion game or a growth, shared by `expand`, `grow` and `show`.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "jobs/growth/load_growth.hpp"

namespace floodfront::cli {

/// It must stay where it is, since its options and its recipe refer to it.
struct GameInputs {
  enum class For : std::uint8_t { kExpand, kGrow, kEither };

  /// The flags for the map, the sources and the rules.
  [[nodiscard]] std::vector<Option> options(For command);

  /// `path` is the INPUT argument. If it is empty, the game comes from --map and --sources, or else from
  /// standard input. Warnings go to standard error.
  [[nodiscard]] LoadedGame load(const std::string& path, int threads);
  [[nodiscard]] LoadedGrowth load_growth(const std::string& path, int threads);

  GameRecipe recipe{};
  GrowthRecipe growth{};
  bool strict = false;
  bool any_given = false;            ///< whether any of the options was used
  bool steps_given = false;          ///< or one that only `expand` has
  bool distances_given = false;      ///< or one that only `grow` has
  std::optional<Input> opened{};     ///< INPUT, if the caller has opened it already
  std::vector<std::string> paths{};  ///< of every file that was read; "-" is standard input

 private:
  [[nodiscard]] ReadOptions prepare(int threads);
};

}  // namespace floodfront::cli
