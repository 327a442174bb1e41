// Where the packed rows of a grid go as they arrive: into a BitGrid, or into a count that keeps none.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "floodfront/grid.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

/// Space for `rows` packed rows, `stride` words apart. Whoever fills a row writes its first
/// `words_for(width)` words, with no bit set past the last cell.
struct RowSpace {
  Word* words = nullptr;
  std::size_t stride = 0;
  std::int64_t rows = 0;
};

/// Writes the next rows, and returns how many. Fewer than there is space for means the end.
using RowSource = std::function<std::int64_t(const RowSpace& space)>;

class RowSink {
 public:
  virtual ~RowSink() = default;

  /// Begins a grid, whatever became of the last one.
  virtual void start(std::int64_t width) = 0;

  /// Space for at least one and at most `wanted` more rows, of which `add` then takes the first `rows`.
  [[nodiscard]] virtual RowSpace space(std::int64_t wanted) = 0;
  virtual void add(std::int64_t rows) = 0;

  /// Adds up to `rows` rows, split into strips between threads. `source_from(y)` gives the rows from the yth
  /// of these on, and is called on any thread. Returns the rows added: all up to the first that is missing.
  virtual std::int64_t add_strips(std::int64_t rows, const Execution& execution,
                                  const std::function<RowSource(std::int64_t y)>& source_from) = 0;

  /// The row that was added last.
  [[nodiscard]] virtual const Word* last_row() const = 0;

  /// Adds one row from a byte a cell; non-zero is set.
  void add_row(std::span<const std::uint8_t> cells) {
    pack_nonzero(cells, space(1).words);
    add(1);
  }
};

/// Takes memory as rows arrive, whatever a file's header promises.
class GridBuilder final : public RowSink {
 public:
  void start(std::int64_t width) override { width_ = width, height_ = 0; }
  [[nodiscard]] RowSpace space(std::int64_t wanted) override;
  void add(std::int64_t rows) override { height_ += rows; }
  std::int64_t add_strips(std::int64_t rows, const Execution& execution,
                          const std::function<RowSource(std::int64_t y)>& source_from) override;
  [[nodiscard]] const Word* last_row() const override { return &words_[words_for(width_) * (height_ - 1)]; }

  [[nodiscard]] BitGrid finish();

 private:
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<Word> words_;
};

}  // namespace floodfront
