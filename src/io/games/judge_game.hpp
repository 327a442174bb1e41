// The judges' input for the expansion game: `N M P`, the P speeds, then N rows of `.`, `#` and digits.
#pragma once

#include "floodfront/expansion.hpp"
#include "io/input.hpp"

namespace floodfront {

/// The game, with players 1..P and the default rules. Throws Error with the place of the first fault.
[[nodiscard]] Game read_judge_game(Input& input, const ReadOptions& options = {});

}  // namespace floodfront
