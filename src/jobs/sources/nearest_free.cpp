#include "jobs/sources/nearest_free.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "base/bits.hpp"

namespace floodfront {

NearestFree::NearestFree(const BitGrid& ground, std::int64_t height, Wrap wrap, const Measure& measure)
    : ground_(ground),
      height_(height),
      wraps_x_(wrap == Wrap::kX || wrap == Wrap::kBoth),
      wraps_y_(wrap == Wrap::kY || wrap == Wrap::kBoth),
      measure_(measure),
      row_starts_{0} {
  for (std::int64_t row = 0; row < ground.height(); ++row) {
    for (std::uint32_t word = 0; word < ground.words_per_row(); ++word)
      if (ground.row(row)[word] != 0) words_.push_back(word);
    row_starts_.push_back(static_cast<std::uint32_t>(words_.size()));
  }
}

std::optional<std::int64_t> NearestFree::first_from(std::int64_t row, std::int64_t x) const {
  const std::span<const Word> cells = ground_.row(row);
  if (const Word rest = cells[x / kWordBits] >> x % kWordBits; rest != 0) return x + std::countr_zero(rest);
  const auto end = words_.begin() + row_starts_[row + 1];
  const auto next = std::upper_bound(words_.begin() + row_starts_[row], end, x / kWordBits);
  if (next == end) return std::nullopt;
  return std::int64_t{*next} * kWordBits + std::countr_zero(cells[*next]);
}

std::optional<std::int64_t> NearestFree::last_up_to(std::int64_t row, std::int64_t x) const {
  const std::span<const Word> cells = ground_.row(row);
  if (const Word rest = cells[x / kWordBits] << (kWordBits - 1 - x % kWordBits); rest != 0)
    return x - std::countl_zero(rest);
  const auto begin = words_.begin() + row_starts_[row];
  const auto next = std::lower_bound(begin, words_.begin() + row_starts_[row + 1], x / kWordBits);
  if (next == begin) return std::nullopt;
  return std::int64_t{next[-1]} * kWordBits + kWordBits - 1 - std::countl_zero(cells[next[-1]]);
}

// Off the globe it is in widths of a cell, so that square cells give whole numbers and exact ties.
double NearestFree::squared_distance(Point from, Point to) const {
  const auto apart = [](std::int64_t one, std::int64_t other, std::int64_t length, bool wraps) {
    const std::int64_t direct = std::abs(one - other);
    return wraps ? std::min(direct, length - direct) : direct;
  };
  const std::int64_t columns = apart(from.x, to.x, ground_.width(), wraps_x_);
  if (measure_.globe) return measure_.globe->squared_chord(from.y, to.y, columns);
  const Spacing& spacing = measure_.spacing;
  const auto square = [](std::int64_t cells, double step) {
    return static_cast<double>(cells * cells) * (step * step);
  };
  return square(columns, 1) +
         square(apart(from.y % height_, to.y % height_, height_, wraps_y_), spacing.y / spacing.x) +
         square(from.y / height_ - to.y / height_, spacing.z / spacing.x);
}

std::optional<Point> NearestFree::to(Point cell) const {
  if (words_.empty()) return std::nullopt;
  Point best = cell;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](std::optional<std::int64_t> x, std::int64_t row) {
    if (!x) return;
    const double distance = squared_distance(cell, {*x, row});
    if (std::tie(distance, row, *x) >= std::tie(least, best.y, best.x)) return;
    least = distance;
    best = {*x, row};
  };
  // Returns whether the row is near enough to matter.
  const auto search_row = [&](std::int64_t row) {
    if (squared_distance(cell, {cell.x, row}) > least) return false;
    consider(last_up_to(row, cell.x), row);
    consider(first_from(row, cell.x), row);
    if (wraps_x_) consider(first_from(row, 0), row);
    if (wraps_x_) consider(last_up_to(row, ground_.width() - 1), row);
    return true;
  };
  // Goes both ways along an axis from `start`, for as long as `search` finds either way near enough.
  const auto outwards = [](std::int64_t start, std::int64_t length, bool wraps, const auto& search) {
    const auto is_near = [&](std::int64_t at) {
      return wraps ? search((at + length) % length) : at >= 0 && at < length && search(at);
    };
    if (!is_near(start)) return false;
    for (std::int64_t step = 1; !wraps || 2 * step <= length; ++step) {
      const bool before = is_near(start - step);
      if (!is_near(start + step) && !before) break;
    }
    return true;
  };
  outwards(cell.y / height_, ground_.height() / height_, false, [&](std::int64_t z) {
    return outwards(cell.y % height_, height_, wraps_y_ && !measure_.globe,
                    [&](std::int64_t y) { return search_row(z * height_ + y); });
  });
  return best;
}

}  // namespace floodfront
