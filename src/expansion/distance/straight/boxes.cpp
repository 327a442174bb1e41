#include "expansion/distance/straight/boxes.hpp"

#include <algorithm>
#include <bit>

namespace floodfront::expansion {
namespace {

constexpr std::int64_t kBytesInCache = std::int64_t{1} << 19;
constexpr std::int64_t kBytesForAnyMap = std::int64_t{1} << 23;
constexpr std::int64_t kKeyBytesForCell = 8;

constexpr std::int64_t parts_of(std::int64_t whole, std::int64_t part) { return (whole + part - 1) / part; }

// The most cells whose measure is within `most`, up to `longest`.
std::int64_t cells_within(std::int64_t most, std::int64_t weight, std::int64_t longest) {
  if (weight == 0) return 0;
  const auto estimate =
      static_cast<std::int64_t>(std::sqrt(static_cast<double>(most) / static_cast<double>(weight)));
  std::int64_t cells = std::min(estimate + 1, longest);
  while (weight * cells * cells > most) --cells;
  return cells;
}

}  // namespace

Boxes::Boxes(const Survey& survey, const Metric& metric, int most_threads)
    : weights(metric.weights), rank_bits(static_cast<int>(std::bit_width(survey.ranks()))), survey_(survey) {
  const ByAxis<std::int64_t> size = survey.size();
  const std::int64_t most = metric.yardstick.within(survey.longest_reach(), kNoLimit / 2);
  std::int64_t diagonal = 0;
  for (int axis = 0; axis < 3; ++axis) {
    reach[axis] = cells_within(most, weights[axis], survey.wraps(axis) ? size[axis] / 2 : size[axis] - 1);
    diagonal += weights[axis] * reach[axis] * reach[axis];
  }
  beyond = std::min(most, diagonal) + 1;

  // One bit is spare, for the sum of two keys; 64-bit keys are signed.
  const int key_bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(beyond))) + rank_bits;
  key_width = key_bits <= 31 ? KeyWidth::kNarrow : key_bits <= 62 ? KeyWidth::kPacked : KeyWidth::kSplit;

  // The margins add at most a quarter to a side.
  const std::int64_t least_side = size[2] > 1 ? 32 : 128;
  for (const int axis : {1, 2}) {
    sides_[axis] =
        parts_of(size[axis], std::max<std::int64_t>(size[axis] / std::max(least_side, 8 * reach[axis]), 1));
    counts_[axis] = parts_of(size[axis], sides_[axis]);
    largest[axis] = sides_[axis] + 2 * reach[axis];
    if (!survey.wraps(axis)) largest[axis] = std::min(largest[axis], size[axis]);
  }

  // Wide boxes write long stretches of the caller's rows, and narrow ones leave work for every thread.
  const std::int64_t column_bytes = largest[1] * largest[2] * (4 << static_cast<int>(key_width));
  const std::int64_t shares = parts_of(4 * most_threads, counts_[1] * counts_[2]);
  const std::int64_t wanted =
      std::min({kBytesInCache / column_bytes, size[0] / shares, NearestCells::kMostCells});
  const std::int64_t least = std::clamp<std::int64_t>(size[0] / 8, kColumns, 4 * kColumns);
  largest[0] = parts_of(std::max(wanted, least), kColumns) * kColumns;
  sides_[0] = largest[0];
  counts_[0] = parts_of(size[0], sides_[0]);

  const std::int64_t bytes = std::max(kKeyBytesForCell * survey.cells(), kBytesForAnyMap);
  threads = static_cast<int>(
      std::clamp<std::int64_t>(bytes / (column_bytes * (largest[0] + kColumns)), 1, most_threads));
}

CellBox Boxes::operator[](std::int64_t index) const {
  CellBox box;
  for (int axis = 0; axis < 3; ++axis) {
    const std::int64_t size = survey_.size()[axis];
    const std::int64_t first = index % counts_[axis] * sides_[axis];
    index /= counts_[axis];
    box.inner[axis] = {first, std::min(first + sides_[axis], size)};
    Extent& outer = box.outer[axis];
    outer = {first - reach[axis], box.inner[axis].end + reach[axis]};
    if (!survey_.wraps(axis)) outer = {std::max<std::int64_t>(outer.first, 0), std::min(outer.end, size)};
  }
  return box;
}

}  // namespace floodfront::expansion
