// Minesweeper boards as text: the judges' input, and bare grids.
#pragma once

#include <functional>

#include "base/row_sink.hpp"
#include "io/boards/read_boards.hpp"
#include "io/text/lines.hpp"

namespace floodfront {

/// Called when the sink holds a board that is whole and sound.
using FinishBoard = std::function<void(BoardPosition)>;

/// With `take_count`, threads count the clicks of some cases by themselves, and those never reach `sink`.
void read_judge_cases(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish,
                      const TakeCount& take_count = {});

void read_bare_grids(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish);

/// Whether `line` reads `#k n` or `Case #k: n`.
[[nodiscard]] bool is_answer(std::string_view line);

/// Warns of the answers that come next. Throws Error, naming the `expected` end, if anything else does.
void skip_answers(Lines& lines, std::string_view expected, const Warn& warn);

}  // namespace floodfront
