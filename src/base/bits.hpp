// Packed rows: cell x is bit x % 64 of word x / 64.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "floodfront/error.hpp"
#include "floodfront/grid.hpp"

namespace floodfront {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

static_assert(std::endian::native == std::endian::little, "the kernels read packed rows as bytes");

constexpr std::size_t words_for(std::int64_t cells) { return static_cast<std::size_t>((cells + 63) / 64); }

/// The lowest `count` bits, for a count from 0 to 64.
constexpr Word low_bits(std::int64_t count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

/// The bits of a row's last word that are cells.
constexpr Word last_word_cells(std::int64_t width) { return low_bits((width + 63) % 64 + 1); }

/// Counts a handful of set bits. Outside the vector kernels, std::popcount can be a library call.
constexpr int count_few(Word bits) {
  int total = 0;
  for (; bits != 0; bits &= bits - 1) ++total;
  return total;
}

/// Calls `visit(index)` for each set bit, lowest first.
template <class Visit>
constexpr void for_each_bit(Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Calls `visit(x, y)` for each set cell, in reading order.
template <class Visit>
void for_each_cell(const BitGrid& grid, Visit visit) {
  for (std::int64_t y = 0; y < grid.height(); ++y)
    for (std::int64_t word = 0; word < std::ssize(grid.row(y)); ++word)
      for_each_bit(grid.row(y)[word], [&](int bit) { visit(word * kWordBits + bit, y); });
}

/// The set bits in `words`, by the processor's own instruction where it has one.
[[nodiscard]] std::int64_t count_bits(std::span<const Word> words);

/// Sets each of the `words_for(cells.size())` words of `row` from one byte a cell; non-zero is set.
void pack_nonzero(std::span<const std::uint8_t> cells, Word* row);

/// Throws Error, at `place`, if a side is negative or the size is past kMaxSide or kMaxCells.
void check_grid_size(std::int64_t width, std::int64_t height, const Place& place = {});

/// The same for a grid in a file, which must have a cell too.
void check_filled_size(std::int64_t width, std::int64_t height, const Place& place);

}  // namespace floodfront
