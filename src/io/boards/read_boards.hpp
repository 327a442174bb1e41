// Minesweeper boards from an input in any of their formats.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "floodfront/minesweeper.hpp"
#include "io/boards/layout.hpp"
#include "io/recognise.hpp"

namespace floodfront {

/// Which board of an input this is.
struct BoardPosition {
  std::int64_t number = 1;  ///< from 1
  bool judge_case = false;
  std::int64_t line = 0;  ///< in a list of several
};

/// The input's name; among several boards, with ":LINE" for a list or "#NUMBER" for text.
[[nodiscard]] std::string board_name(const Input& input, BoardPosition position);

using TakeLayout = std::function<void(BoardPosition, Layout)>;
using TakeBoard = std::function<void(BoardPosition, Board)>;
using TakeCount = std::function<void(BoardPosition, std::int64_t clicks)>;

/// Hands each board to `take`, in order, and warns of a recorded 3BV that differs from the board's. Throws
/// Error at a fault, after the boards before it, and if there is no board at all.
void read_boards(Input& input, Format format, const ReadOptions& options, const TakeBoard& take);

/// The same with each board's `min_clicks`. Text takes memory that follows the width and not the area.
void count_clicks(Input& input, Format format, const ReadOptions& options, const TakeCount& take);

/// For the formats up to Format::kMbf. Of a set, the first board.
[[nodiscard]] Layout read_binary_board(ByteReader& bytes, Format format);

}  // namespace floodfront
