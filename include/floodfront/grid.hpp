#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace floodfront {

inline constexpr std::int64_t kMaxSide = std::int64_t{1} << 24;   ///< cells along one side of a grid
inline constexpr std::int64_t kMaxCells = std::int64_t{1} << 32;  ///< cells in one grid

/// A cell's column and row, from 0 at the top left.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
  friend bool operator==(const Point&, const Point&) = default;
};

/// A rectangle of cells, one bit each. Cell x of a row is bit x % 64 of the row's word x / 64.
class BitGrid {
 public:
  BitGrid() = default;

  /// Throws Error if a side is negative or the size is past kMaxSide or kMaxCells.
  BitGrid(std::int64_t width, std::int64_t height, bool value = false);

  /// Adopts rows that are already packed, ceil(width / 64) words each. Bits past a row's end are
  /// cleared. Throws Error if the number of words does not fit the size.
  [[nodiscard]] static BitGrid from_words(std::int64_t width, std::int64_t height,
                                          std::vector<std::uint64_t> words);

  /// Packs one byte a cell, row by row; non-zero is set. Throws Error unless there are
  /// width * height bytes.
  [[nodiscard]] static BitGrid from_bytes(std::int64_t width, std::int64_t height,
                                          std::span<const std::uint8_t> cells);

  [[nodiscard]] std::int64_t width() const noexcept { return width_; }
  [[nodiscard]] std::int64_t height() const noexcept { return height_; }
  [[nodiscard]] std::int64_t cells() const noexcept { return width_ * height_; }

  [[nodiscard]] bool contains(std::int64_t x, std::int64_t y) const noexcept {
    return x >= 0 && y >= 0 && x < width_ && y < height_;
  }

  /// Both throw Error for a cell outside the grid.
  [[nodiscard]] bool get(std::int64_t x, std::int64_t y) const {
    return (words_[word_of(x, y)] >> (x % 64) & 1) != 0;
  }
  void set(std::int64_t x, std::int64_t y, bool value = true) {
    std::uint64_t& word = words_[word_of(x, y)];
    word = (word & ~(std::uint64_t{1} << (x % 64))) | std::uint64_t{value} << (x % 64);
  }

  /// The number of set cells. Time O(cells / 64).
  [[nodiscard]] std::int64_t count() const;

  /// The packed rows, back to back. Whoever writes to them keeps the bits past a row's end zero.
  [[nodiscard]] std::span<const std::uint64_t> words() const noexcept { return words_; }
  [[nodiscard]] std::span<std::uint64_t> words() noexcept { return words_; }
  [[nodiscard]] std::size_t words_per_row() const noexcept {
    return static_cast<std::size_t>((width_ + 63) / 64);
  }

  /// One row of `words()`. Like a vector's `[]`, it does not check that 0 <= y < height.
  [[nodiscard]] std::span<const std::uint64_t> row(std::int64_t y) const noexcept {
    return words().subspan(static_cast<std::size_t>(y) * words_per_row(), words_per_row());
  }
  [[nodiscard]] std::span<std::uint64_t> row(std::int64_t y) noexcept {
    return words().subspan(static_cast<std::size_t>(y) * words_per_row(), words_per_row());
  }

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  [[nodiscard]] std::size_t word_of(std::int64_t x, std::int64_t y) const {
    if (!contains(x, y)) refuse_cell(x, y);
    return static_cast<std::size_t>(y) * words_per_row() + static_cast<std::size_t>(x / 64);
  }
  [[noreturn]] void refuse_cell(std::int64_t x, std::int64_t y) const;
  void clear_row_ends();

  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace floodfront
