// Counting 3BV as a board's rows arrive.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/row_sink.hpp"
#include "minesweeper/clicks/click_band.hpp"

namespace floodfront {

/// Memory is O(width), and is taken as rows arrive and kept from one board to the next. Counters of
/// different threads share no cache line.
class alignas(64) ClickCounter final : public RowSink {
 public:
  void start(std::int64_t width) override;
  [[nodiscard]] RowSpace space(std::int64_t wanted) override;
  void add(std::int64_t rows) override { rows_ += static_cast<std::size_t>(rows); }
  std::int64_t add_strips(std::int64_t rows, const Execution& execution,
                          const std::function<RowSource(std::int64_t y)>& source_from) override;
  [[nodiscard]] const Word* last_row() const override { return &mines_[margin() + (rows_ - 1) * stride_]; }

  /// The board's `min_clicks`.
  [[nodiscard]] std::int64_t finish();

 private:
  [[nodiscard]] std::size_t margin() const { return (stride_ / kVectorWords + 3) * kVectorWords; }
  [[nodiscard]] std::int64_t strip_count(std::int64_t rows, const Execution& execution) const;
  void count(std::size_t end);
  void advance();
  void append(ClickCounter& below);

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
