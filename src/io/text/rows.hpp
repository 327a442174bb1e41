// The one reader of grids in text. A format says which symbols it has and where its rows end.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/text/clean_rows.hpp"
#include "io/text/csv.hpp"

namespace floodfront {

/// A line with a character for each cell.
struct TextRow {
  std::string cells{};
  std::int64_t line = 0;
  std::vector<std::int64_t> columns{};  ///< of each cell, and of the row's end; empty if nothing is between
};

class RowReader {
 public:
  /// Progress counts bytes.
  explicit RowReader(Lines& lines, Execution execution = {.threads = 1})
      : lines_(lines), execution_(std::move(execution)) {}

  /// Begins a grid. A width of 0 is set by its first row.
  void start(std::int64_t width = 0) { width_ = width, height_ = spaced_rows_ = 0; }

  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t height() const { return height_; }

  /// The rows so far that have blanks between their cells.
  [[nodiscard]] std::int64_t spaced_rows() const { return spaced_rows_; }
  [[nodiscard]] std::vector<Source>& castles() { return castles_; }

  /// Gives `sink` the rows from here to row `end` of the `height` that a header states.
  void read_to(std::int64_t end, std::int64_t height, Symbols symbols, RowSink& sink);

  /// Gives `sink` up to `most` rows, as long as they are clean. In a file, threads share them.
  void take_clean_rows(Symbols symbols, std::int64_t most, RowSink& sink);

  /// The characters of `line`, which was read last, without its blanks.
  const TextRow& split_characters(std::string_view line);

  /// The same, but a line from a spreadsheet or NumPy has a field for each cell, and a digit may be a float.
  const TextRow& split_characters_or_fields(std::string_view line);

  /// Throws Error for the first of the row's cells that does not belong.
  template <class Belongs>
  void require(Belongs belongs, std::string_view expected) const {
    std::uint8_t all_belong = 1;  // without an early exit, the loop is vectorised
    for (const char cell : row_.cells) all_belong &= belongs(cell) ? 1 : 0;
    if (all_belong == 0)
      refuse_cell(std::ranges::find_if_not(row_.cells, belongs) - row_.cells.begin(), expected);
  }
  [[noreturn]] void refuse_cell(std::size_t x, std::string_view expected) const;

  /// Both add the row that was split last to the grid's height. They throw Error if its width is another, or
  /// if the grid is then past the limits.
  void count_row() { count(std::ssize(row_.cells), place_of(row_, width_)); }
  void count_row(const CsvReader& fields) { count(std::ssize(fields), fields.place_of(width_)); }

  [[nodiscard]] Place place_of(const TextRow& row, std::size_t x) const;

 private:
  void count(std::int64_t cells, const Place& past_width);
  void read_loose_row(std::int64_t height, Symbols symbols, RowSink& sink);
  std::int64_t take_rows(const RowShape& shape, std::int64_t most, RowSink& sink);
  void take_strips(const RowShape& shape, std::int64_t most, RowSink& sink);

  Lines& lines_;
  Execution execution_;
  CsvReader fields_{lines_, true};
  TextRow row_;
  std::vector<Source> castles_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::int64_t spaced_rows_ = 0;
  std::int64_t next_report_ = 0;  // the offset at which progress is due
};

/// The words of the next line, which hold until the input is next read. Throws Error, naming `what`, unless
/// there are `count` of them. In strict text they have single spaces between, and no sign or leading 0.
[[nodiscard]] std::vector<std::string_view> read_judge_line(Lines& lines, std::size_t count,
                                                            std::string_view what);

}  // namespace floodfront
