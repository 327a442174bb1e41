#include "minesweeper/sampling/kernels.hpp"

#include <utility>
#include <vector>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minesweeper/sampling/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "minesweeper/sampling/count-inl.hpp"
#include "minesweeper/sampling/draw-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

Board draw_one_board(const Recipe& recipe, std::uint64_t index) {
  const hn::CappedTag<Piece, 1> tag;
  std::vector<Piece> string(recipe.pieces());
  draw_strings(tag, recipe, index, string.data());

  const auto width = static_cast<std::int64_t>(recipe.width);
  std::vector<Word> words;
  words.reserve(words_for(width) * recipe.height);
  for (std::size_t y = 0; y < recipe.height; ++y) {
    for (std::size_t cell = y * recipe.width; cell < (y + 1) * recipe.width; cell += kWordBits) {
      const Word low = hn::GetLane(cells_from(tag, string.data(), cell));
      const Word high = hn::GetLane(cells_from(tag, string.data(), cell + kPieceBits));
      words.push_back(low | high << kPieceBits);
    }
  }
  return {BitGrid::from_words(width, static_cast<std::int64_t>(recipe.height), std::move(words))};
}

void count_boards_in_lanes(const Recipe& recipe, std::uint64_t first, std::span<std::uint32_t> clicks) {
  const Boards tag;
  const std::size_t lanes = hn::Lanes(tag);
  HWY_ALIGN std::array<Piece, (kMostLaneRows + 2) * hn::MaxLanes(Boards())> strings;
  LaneCounter counter(recipe);
  for (std::size_t done = 0; done < clicks.size(); done += lanes) {
    draw_strings(tag, recipe, first + done, strings.data());
    const PerLane<Boards> counts = lanes_of(tag, counter.clicks(strings.data()));
    std::copy_n(counts.begin(), std::min(lanes, clicks.size() - done), &clicks[done]);
  }
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

Board draw_board(const Recipe& recipe, std::int64_t index) {
  return FLOODFRONT_KERNEL(draw_one_board)(recipe, static_cast<std::uint64_t>(index));
}

void count_boards(const Recipe& recipe, std::int64_t first, std::span<std::uint32_t> clicks) {
  if (fits_a_lane(recipe))
    return FLOODFRONT_KERNEL(count_boards_in_lanes)(recipe, static_cast<std::uint64_t>(first), clicks);
  for (std::uint32_t& count : clicks)
    count = static_cast<std::uint32_t>(min_clicks(draw_board(recipe, first++), {.threads = 1}));
}

}  // namespace floodfront
#endif
