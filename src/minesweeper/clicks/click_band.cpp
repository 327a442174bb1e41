#include "minesweeper/clicks/click_band.hpp"

#include <utility>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minesweeper/clicks/click_band.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "minesweeper/clicks/band_turns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

using namespace bands;

void find_zeros(const Band band) {
  const std::size_t words = band.rows * band.stride;
  for (std::size_t i = 0; i < words; i += kLanes)
    hn::StoreU(hn::AndNot(any_around(band.mines + i, band.stride), load(band.cells + i)), kTag,
               band.zeros + i);
  std::fill_n(band.zeros + words, band.stride + 1, 0);
}

// The lone cells plus the Euler number of the zeros. In reading order, a group begins at each outer corner,
// and at each inner corner two groups join or a hole closes:
//
//     outer   . .     inner   . #
//             . #             # ?
std::int64_t count_locally(const Band band) {
  return sum_over(band.first * band.stride, band.end * band.stride, [&](std::size_t i) HWY_ATTR {
    const CellVector taken = load(band.mines + i) | any_around(band.zeros + i, band.stride);
    const CellVector lone = hn::AndNot(taken, load(band.cells + i));
    const auto [here, west, north, north_west] = corner_at(band.zeros + i, band.stride);
    const CellVector outer = hn::AndNot(west | north | north_west, here);
    const CellVector inner = hn::AndNot(north_west, west & north);
    return count_by_word(lone | outer) - count_by_word(inner);
  });
}

// One step of Levialdi's shrinking (1972), which never splits or joins groups or gaps. It wears away the
// north-west corners of both, until they are single cells and vanish:
//
//     . .      . .         ? #      ? #
//     . #  ->  . .         # .  ->  # #
//
// Returns whether any zero is left.
bool shrink_zeros(Band& band) {
  const Word* const from = band.zeros;
  Word* const to = band.spare;
  const std::size_t stride = band.stride;
  const std::size_t words = band.rows * stride;
  CellVector left = hn::Zero(kTag);
  for (std::size_t i = 0; i < words; i += kLanes) {
    const auto [here, west, north, north_west] = corner_at(from + i, stride);
    const CellVector shrunk = (here & (west | north | north_west)) | (west & north);
    hn::StoreU(shrunk, kTag, to + i);
    left |= shrunk;
  }
  std::fill_n(to + words, stride + 1, 0);
  std::swap(band.zeros, band.spare);
  return any_set(left);
}

// The holes of a single cell, which the next step of shrinking fills.
std::int64_t count_pinholes(const Band band) {
  return sum_over(band.first * band.stride, band.end * band.stride, [&](std::size_t i) HWY_ATTR {
    const Word* const words = band.zeros + i;
    const CellVector here = load(words);
    const CellVector beside = west_of(here, load(words - 1)) & east_of(here, load(words + 1));
    return count_by_word(hn::AndNot(here, beside & load(words - band.stride) & load(words + band.stride)));
  });
}

std::int64_t count_edges(const Word* row, std::size_t stride) {
  return sum_over(0, stride, [&](std::size_t i) HWY_ATTR {
    return count_by_word(load(row + i) ^ west_of(load(row + i), load(row + i - 1)));
  });
}

}  // namespace

void count_band(Band band, Tally& tally) {
  constexpr std::size_t kSmallBoardWords = 64;
  constexpr int kStepsWithoutPinholes = 4;  // A hole starts out with at least a mine's 3x3 block in it.
  const std::size_t first = band.first * band.stride;
  const std::size_t end = band.end * band.stride;
  TurnFinder finder;

  find_zeros(band);
  tally.local += count_locally(band);
  if (band.first == 0 && band.end == band.rows && end <= kSmallBoardWords) {
    tally.outlines.start(0);
    return finder.sweep_whole(band.zeros, band.stride, end, tally);
  }

  // Only the holes are still to be counted. Shrinking takes away the small ones, and most other turns.
  bool any_left = true;
  for (int step = 0; step < kShrinkSteps && any_left; ++step) {
    if (step >= kStepsWithoutPinholes) tally.local += count_pinholes(band);
    any_left = shrink_zeros(band);
  }
  if (!std::exchange(tally.started, true))
    tally.outlines.start(count_edges(band.zeros + first - band.stride, band.stride));
  for (std::size_t i = first; i < end && any_left; i += TurnFinder::kBatchWords)
    finder.sweep(band.zeros + i, band.stride, std::min(end - i, TurnFinder::kBatchWords), tally);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront {

void count_band(const Band& band, Tally& tally) { FLOODFRONT_KERNEL(count_band)(band, tally); }

}  // namespace floodfront
#endif
