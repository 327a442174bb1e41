#pragma once

#include "io/boards/readers.hpp"

namespace floodfront {

/// Counts clicks as rows arrive. In a file, threads share the rows of a large board, or many small boards.
/// They take only what is clean, and leave everything else, and so every message, to the readers.
class CountingSink final : public BoardSink {
 public:
  using Take = std::function<void(BoardPosition, std::int64_t clicks)>;

  CountingSink(Input& input, const Execution& execution, Take take);

  void start(std::int64_t width) override { counter_.start(width); }
  [[nodiscard]] RowSpace space(std::int64_t wanted) override;
  void add(std::int64_t rows) override { counter_.add(rows); }
  [[nodiscard]] const Word* last_row() const override { return counter_.last_row(); }
  void finish(BoardPosition position) override { take_(position, counter_.finish()); }
  std::int64_t take_rows(Input& input, const RowShape& shape, std::int64_t most) override;
  std::int64_t take_cases(Lines& lines, std::int64_t first, std::int64_t last) override;

 private:
  std::int64_t take_strips(const RowShape& shape, std::int64_t most);
  [[nodiscard]] std::int64_t bytes_left() const { return input_.size().value_or(0) - input_.offset(); }

  Input& input_;
  const Execution& execution_;
  int threads_;
  Take take_;
  ClickCounter counter_;
  std::int64_t next_report_ = 0;  // the offset at which progress is due
  std::int64_t next_round_ = 0;   // the offset before which `take_cases` does not try again
};

}  // namespace floodfront
