#include <utility>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "floodfront/grid.hpp"

namespace floodfront {

void check_grid_size(std::int64_t width, std::int64_t height, const Place& place) {
  const auto refuse = [&](const std::string& why) {
    throw Error(place, formatted("a grid of {}x{} cells {}", width, height, why));
  };
  if (width < 0 || height < 0) refuse("has a negative side");
  if (width > kMaxSide || height > kMaxSide)
    refuse(formatted("is past the limit of {} cells a side", with_commas(kMaxSide)));
  if (width * height > kMaxCells) refuse(formatted("is past the limit of {} cells", with_commas(kMaxCells)));
}

void check_filled_size(std::int64_t width, std::int64_t height, const Place& place) {
  check_grid_size(width, height, place);
  if (width == 0 || height == 0)
    throw Error(place, formatted("expected at least one cell, found a size of {}x{}", width, height));
}

BitGrid::BitGrid(std::int64_t width, std::int64_t height, bool value) : width_(width), height_(height) {
  check_grid_size(width, height);
  words_.assign(words_per_row() * static_cast<std::size_t>(height), value ? ~Word{0} : 0);
  if (value) clear_row_ends();
}

BitGrid BitGrid::from_words(std::int64_t width, std::int64_t height, std::vector<std::uint64_t> words) {
  check_grid_size(width, height);
  const std::size_t needed = words_for(width) * static_cast<std::size_t>(height);
  if (words.size() != needed)
    throw Error(formatted("a {}x{} grid takes {} words, not {}", width, height, needed, words.size()));
  BitGrid grid;
  grid.width_ = width;
  grid.height_ = height;
  grid.words_ = std::move(words);
  grid.clear_row_ends();
  return grid;
}

BitGrid BitGrid::from_bytes(std::int64_t width, std::int64_t height, std::span<const std::uint8_t> cells) {
  check_grid_size(width, height);
  if (std::ssize(cells) != width * height)
    throw Error(
        formatted("a {}x{} grid takes {} bytes, not {}", width, height, width * height, cells.size()));
  BitGrid grid(width, height);
  for (std::int64_t y = 0; y < height; ++y) pack_nonzero(cells.subspan(y * width, width), grid.row(y).data());
  return grid;
}

std::int64_t BitGrid::count() const { return count_bits(words_); }

void BitGrid::refuse_cell(std::int64_t x, std::int64_t y) const {
  throw Error(formatted("cell x={}, y={} is outside the {}x{} grid", x, y, width_, height_));
}

void BitGrid::clear_row_ends() {
  if (width_ % kWordBits == 0) return;
  for (std::int64_t y = 0; y < height_; ++y) row(y).back() &= last_word_cells(width_);
}

}  // namespace floodfront
