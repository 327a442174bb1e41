// Counting 3BV as a board's rows arrive.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "floodfront/runtime.hpp"
#include "minesweeper/clicks/click_band.hpp"

namespace floodfront {

/// Space for `rows` packed rows, `stride` words apart. Whoever fills a row writes its first
/// `words_for(width)` words, with no bit set past the last cell.
struct RowSpace {
  Word* words = nullptr;
  std::size_t stride = 0;
  std::int64_t rows = 0;
};

/// Writes the next rows of mines, and returns how many. Fewer than there is space for means the end.
using RowSource = std::function<std::int64_t(const RowSpace& space)>;

/// Memory is O(width), and is taken as rows arrive and kept from one board to the next.
class ClickCounter {
 public:
  /// Begins a board, whatever became of the last one.
  void start(std::int64_t width);

  /// Space for at least one and at most `wanted` more rows, of which `add` then takes the first `rows`.
  [[nodiscard]] RowSpace space(std::int64_t wanted);
  void add(std::int64_t rows) { rows_ += static_cast<std::size_t>(rows); }

  /// The row that was added last.
  [[nodiscard]] const Word* last_row() const { return &mines_[margin() + (rows_ - 1) * stride_]; }

  /// The threads that `add_strips` would use.
  [[nodiscard]] std::int64_t strip_count(std::int64_t rows, const Execution& execution) const;

  /// Adds up to `rows` rows, split into strips between threads. `source_from(y)` gives the rows from the yth
  /// of these on, and is called on any thread. Returns the rows added: all up to the first that is missing.
  std::int64_t add_strips(std::int64_t rows, const Execution& execution,
                          const std::function<RowSource(std::int64_t y)>& source_from);

  /// The board's `min_clicks`.
  [[nodiscard]] std::int64_t finish();

 private:
  [[nodiscard]] std::size_t margin() const { return (stride_ / kVectorWords + 3) * kVectorWords; }
  void count(std::size_t end);
  void advance();
  void append(ClickCounter below);

  std::int64_t width_ = -1;
  std::size_t stride_ = 0;
  std::size_t most_rows_ = 0;   // in a band
  std::size_t rows_ = 0;        // in this band
  std::size_t first_ = 0;       // the first row of this band that is still to be counted
  std::size_t ready_rows_ = 0;  // the rows that the layers are set up for
  std::vector<Word> mines_;
  std::vector<Word> cells_;
  std::vector<Word> zeros_;
  std::vector<Word> spare_;
  Tally tally_;
};

}  // namespace floodfront
