#include "base/row_sink.hpp"

#include <utility>

#include "base/memory.hpp"
#include "base/threads.hpp"

namespace floodfront {

RowSpace GridBuilder::space(std::int64_t wanted) {
  const std::size_t stride = words_for(width_);
  words_.resize(stride * (height_ + wanted));
  return {words_.data() + stride * height_, stride, wanted};
}

std::int64_t GridBuilder::add_strips(std::int64_t rows, const Execution& execution,
                                     const std::function<RowSource(std::int64_t)>& source_from) {
  constexpr std::int64_t kLeastStripCells = std::int64_t{1} << 21;  // with fewer, a thread does not pay
  const auto strips = static_cast<int>(
      std::clamp<std::int64_t>(rows * width_ / kLeastStripCells, 1, thread_count(execution)));
  const auto start_of = [&](std::int64_t strip) { return rows * strip / strips; };
  // A reader may ask for the last row by itself, which must not move all the others.
  words_.reserve(words_for(width_) * (height_ + rows + 1));
  prefer_huge_pages(words_.data(), words_.capacity() * sizeof(Word));
  const RowSpace all = space(rows);
  std::vector<std::int64_t> reached(strips);
  parallel_for(strips, strips, [&](std::int64_t strip, int) {
    const std::int64_t y = start_of(strip);
    reached[strip] = y + source_from(y)({all.words + y * all.stride, all.stride, start_of(strip + 1) - y});
  });
  std::int64_t added = 0;
  for (int strip = 0; strip < strips && added == start_of(strip); ++strip) added = reached[strip];
  add(added);
  return added;
}

BitGrid GridBuilder::finish() {
  words_.resize(words_for(width_) * height_);
  return BitGrid::from_words(width_, height_, std::exchange(words_, {}));
}

}  // namespace floodfront
