// Putting a growth together from the files of a game, and costs, distances and names.
#pragma once

#include <string>
#include <vector>

#include "floodfront/growth.hpp"
#include "jobs/load_game.hpp"

namespace floodfront {

struct LoadedGrowth : LoadedGame {
  std::vector<Grower> growers{};     ///< one for each of the game's players, in the measure's unit
  std::vector<std::string> names{};  ///< of each, or empty if none has one
  int neighbours = 0;
  bool corners = false;
};

/// The recipe must have its `growth`. A spacing with a unit becomes the calibration of an image.
/// Throws Error with the place of the first fault.
[[nodiscard]] LoadedGrowth read_growth(const GameRecipe& recipe, const ReadOptions& options);

}  // namespace floodfront
