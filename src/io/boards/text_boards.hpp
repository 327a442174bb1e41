// Minesweeper boards as text: the judges' input, and bare grids.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "floodfront/minesweeper.hpp"
#include "io/input.hpp"

namespace floodfront {

struct BoardTextOptions {
  bool strict = false;  ///< accept exactly the judge's format and limits
  Warn warn{};
};

/// Which board of a text this is.
struct BoardPosition {
  std::int64_t number = 1;  ///< from 1
  bool judge_case = false;  ///< false for a bare grid
};

/// The input's name, with "#NUMBER" for a judge's case and for every bare grid but the first.
[[nodiscard]] std::string board_name(const Input& input, BoardPosition position);

/// Hands each board to `take`, in order. Throws Error at the first fault, after the boards before it.
void read_text_boards(Input& input, const BoardTextOptions& options,
                      const std::function<void(BoardPosition, Board)>& take);

/// The same with each board's `min_clicks`, in memory that follows the width and not the area.
void count_text_boards(Input& input, const BoardTextOptions& options, const Execution& execution,
                       const std::function<void(BoardPosition, std::int64_t clicks)>& take);

}  // namespace floodfront
