// The part of a judge's game that follows its header and speeds.
#pragma once

#include <cstdint>
#include <string_view>

#include "io/games/judge_game.hpp"
#include "io/text/lines.hpp"

namespace floodfront {

/// The next line that counts: under --strict, a blank one too. Throws Error, naming `what`, at the end.
[[nodiscard]] std::string_view expect_line(Lines& lines, const JudgeGameOptions& options,
                                           std::string_view what);

/// Reads to the end of the input, and gives `game`, which has its players, the ground and the sources.
void read_game_grid(Lines& lines, std::int64_t width, std::int64_t height, const JudgeGameOptions& options,
                    const Execution& execution, Game& game);

}  // namespace floodfront
