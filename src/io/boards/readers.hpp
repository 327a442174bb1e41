// The readers of each layout of text, and what they share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/boards/clean_rows.hpp"
#include "io/boards/text_boards.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {

/// Where the rows go: into a Board, or into a count. The first four calls are those of ClickCounter.
class BoardSink {
 public:
  virtual ~BoardSink() = default;

  virtual void start(std::int64_t width) = 0;
  [[nodiscard]] virtual RowSpace space(std::int64_t wanted) = 0;
  virtual void add(std::int64_t rows) = 0;
  [[nodiscard]] virtual const Word* last_row() const = 0;

  /// The board is whole and sound.
  virtual void finish(BoardPosition position) = 0;

  /// Takes up to `most` rows of this shape straight from the input, and returns how many.
  virtual std::int64_t take_rows(Input& input, const RowShape& shape, std::int64_t most) {
    return move_rows(input, shape, most, *this);
  }

  /// May take and finish some whole cases from number `first` up to `last`, and returns how many.
  virtual std::int64_t take_cases(Lines& /*lines*/, std::int64_t /*first*/, std::int64_t /*last*/) {
    return 0;
  }
};

void read_judge_cases(Lines& lines, const Warn& warn, BoardSink& sink);
void read_strict_cases(Input& input, BoardSink& sink);
void read_bare_grids(Lines& lines, const Warn& warn, BoardSink& sink);

/// Gives `sink` up to `most` rows that come next and have the width and symbols of `shape`. Returns how many.
std::int64_t take_clean_rows(Lines& lines, const RowShape& shape, std::int64_t most, BoardSink& sink);

/// Gives `sink` one row, in which the cells that equal `mine` are mines.
void add_row(std::string_view cells, char mine, BoardSink& sink);

/// `line` without any of its blanks.
[[nodiscard]] std::string cells_of(std::string_view line);

/// The column in `line` of cell `x`, if the cells before it are ASCII; past the last cell if there is none.
[[nodiscard]] std::int64_t column_of_cell(std::string_view line, std::size_t x);

/// Throws Error unless `cells`, of the line that was read last, are `width` many.
void check_row_width(Lines& lines, std::string_view line, std::string_view cells, std::int64_t width);

/// The whole lines among the next `bytes` bytes, trimmed. Consumes nothing.
[[nodiscard]] std::vector<std::string> lines_ahead(Input& input, std::size_t bytes);

/// Whether `line` reads `#k n` or `Case #k: n`.
[[nodiscard]] bool is_answer(std::string_view line);

/// Warns of `line`, which is an answer and was read last. Throws Error if anything but answers follows.
void skip_answers(Lines& lines, std::string_view line, const Warn& warn);

}  // namespace floodfront
