// Boards and territories as text for a terminal. Without colour the text is plain ASCII.
#pragma once

#include <cstdint>
#include <string>

#include "jobs/play_game.hpp"
#include "render/minefield.hpp"

namespace floodfront::render {

enum class ColourDepth : std::uint8_t { kNone, kIndexed, kFull };

struct Terminal {
  int columns = 80;
  int rows = 24;
  ColourDepth colours = ColourDepth::kNone;
};

/// A grid that is wider than the window, or much taller, is scaled down to fit.
[[nodiscard]] std::string board_view(const ShownBoard& shown, const Terminal& terminal);
[[nodiscard]] std::string territory_view(const PlayedGame& shown, const Terminal& terminal);

}  // namespace floodfront::render
