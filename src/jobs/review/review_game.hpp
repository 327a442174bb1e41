// From a replay to its review.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "floodfront/review.hpp"
#include "io/input.hpp"
#include "minesweeper/play/mouse.hpp"

namespace floodfront {

/// A review with what only a page needs of it.
struct ReviewedGame {
  Review review{};
  PlayedReplay played{};
  std::vector<Error> warnings{};  ///< where the events contradict the file's own record
};

/// `limits.time` is for the whole game. The board is one that `read_replays` lets through.
[[nodiscard]] ReviewedGame review_game(const std::string& name, const Board& board, const Replay& replay,
                                       const SearchLimits& limits, const Execution& execution);

/// Every game of an input, in order. Throws Error at the first fault.
[[nodiscard]] std::vector<Review> review_input(Input input, const SearchLimits& limits,
                                               const Execution& execution, const Warn& warn);

}  // namespace floodfront
