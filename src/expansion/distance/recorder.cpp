#include "expansion/distance/recorder.hpp"

#include <atomic>
#include <cstring>
#include <memory>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/simd.hpp"
#include "base/threads.hpp"
#include "expansion/request.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/distance/recorder.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using RankTag = hn::ScalableTag<Rank>;
constexpr int kRankLanes = hn::MaxLanes(RankTag{});

// Which of 64 cells differ from the next.
HWY_INLINE Word run_ends(const Rank* ranks) {
  const RankTag tag;
  Word ends = 0;
  for (int x = 0; x < kWordBits; x += kRankLanes) {
    std::uint8_t bytes[8];
    hn::StoreMaskBits(tag, hn::Ne(hn::Load(tag, ranks + x), hn::LoadU(tag, ranks + x + 1)), bytes);
    hwy::UnsignedFromSize<(kRankLanes + 7) / 8> bits;
    std::memcpy(&bits, bytes, sizeof bits);
    ends |= Word{bits} << x;
  }
  return ends;
}

// Going by runs looks a label up, and adds to its count, once for many cells.
template <class Owner>
HWY_INLINE void count_runs(NearestCells& found, const Grower* growers, std::int64_t* counts, Owner* owners) {
  constexpr int kFill = 16;
  alignas(kCacheLine) Owner labels[NearestCells::kMostCells + kFill];
  const hn::CappedTag<Owner, kFill> tag;
  const std::int64_t cells = found.cells;
  found.ranks[cells] = ~Rank{0};
  std::int64_t start = 0;
  for (std::int64_t left = 0; left < cells; left += kWordBits) {
    for (Word ends = run_ends(&found.ranks[left]) & low_bits(cells - left); ends != 0; ends &= ends - 1) {
      const std::int64_t end = left + std::countr_zero(ends) + 1;
      const Rank rank = found.ranks[start];
      counts[rank] += end - start;
      const Label label = growers[std::max<Rank>(rank, 1) - 1].label;
      const auto fill = hn::Set(tag, static_cast<Owner>(rank == 0 ? 0 : label));
      for (; start < end; start += kFill)
        for (std::size_t x = 0; x < kFill; x += hn::Lanes(tag)) hn::StoreU(fill, tag, labels + start + x);
      start = end;
    }
  }
  if (owners != nullptr) std::memcpy(owners, labels, cells * sizeof(Owner));
}

template <class Distance>
HWY_INLINE void write_distances(const NearestCells& found, Yardstick yardstick, Distance* distances) {
  const hn::ScalableTag<double> tag;
  const hn::Rebind<Rank, decltype(tag)> rank_tag;
  const hn::RebindToUnsigned<decltype(tag)> wide_tag;
  const hn::RebindToSigned<decltype(tag)> measure_tag;
  alignas(kCacheLine) double units[NearestCells::kMostCells];
  const std::int64_t cells = found.cells;
  for (std::int64_t x = 0; x < cells; x += hn::MaxLanes(tag)) {
    const auto ranks = hn::PromoteTo(wide_tag, hn::Load(rank_tag, &found.ranks[x]));
    const auto measures = hn::ConvertTo(tag, hn::Load(measure_tag, &found.measures[x]));
    hn::Store(hn::IfThenElse(hn::RebindMask(tag, hn::Eq(ranks, hn::Zero(wide_tag))), hn::Set(tag, kNoReach),
                             yardstick.squared ? hn::Sqrt(measures) : measures),
              tag, units + x);
  }
  for (std::int64_t x = 0; x < cells; ++x) distances[x] = static_cast<Distance>(units[x] * yardstick.unit);
}

}  // namespace

void write_records(NearestCells& found, const Recording& recording, std::int64_t* counts) {
  static constexpr Grower kNone;
  const Growth& growth = recording.survey.growth();
  const std::int64_t first = found.row * growth.width + found.x;
  const Grower* const growers = growth.growers.empty() ? &kNone : growth.growers.data();
  with_values(recording.records.distances, [&](auto distances) HWY_ATTR {
    write_distances(found, recording.yardstick, &distances[first]);
  });
  with_values(recording.records.owners,
              [&](auto owners) HWY_ATTR { count_runs(found, growers, counts, &owners[first]); });
  if (!is_given(recording.records.owners)) count_runs<std::uint8_t>(found, growers, counts, nullptr);
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

Recorder::Recorder(const Recording& recording)
    : recording_(recording), counts_(recording.survey.ranks() + 1) {}

void Recorder::expect(std::int64_t row, std::int64_t x, std::int64_t cells) const {
  const std::int64_t first = row * recording_.survey.growth().width + x;
  const auto bytes_of = [&](const auto& array) {
    std::span<const std::byte> bytes;
    with_values(array, [&](auto values) { bytes = std::as_bytes(values.subspan(first, cells)); });
    return bytes;
  };
  for (const auto bytes : {bytes_of(recording_.records.owners), bytes_of(recording_.records.distances)}) {
    for (std::size_t at = 0; at < bytes.size(); at += kCacheLine) prefetch_to_write(&bytes[at]);
    if (!bytes.empty()) prefetch_to_write(&bytes.back());
  }
}

void Recorder::record() {
  if (recording_.order == TieOrder::kDescending) return keep_rivals();
  if (!recording_.reaches.empty())
    for (std::int64_t x = 0; x < found.cells; ++x)
      found.ranks[x] = found.measures[x] <= recording_.reaches[found.ranks[x]] ? found.ranks[x] : 0;
  if (recording_.contested != nullptr) {
    compare_with_rivals();
    leave_out_contested();
  }
  FLOODFRONT_KERNEL(write_records)(found, recording_, counts_.data());
}

void Recorder::keep_rivals() {
  with_values(recording_.rivals, [&]<class Rival>(std::span<Rival> rivals) {
    Rival* const row = &rivals[found.row * recording_.survey.growth().width + found.x];
    for (std::int64_t x = 0; x < found.cells; ++x)
      row[x] = static_cast<Rival>(found.ranks[x] == 0 ? 0 : recording_.tie_rank(found.ranks[x]));
  });
}

// Two threads may share a word of the grid.
void Recorder::compare_with_rivals() {
  const std::span<Word> words = recording_.contested->row(found.row);
  with_values(recording_.rivals, [&](auto rivals) {
    const auto* const row = &rivals[found.row * recording_.survey.growth().width];
    for (std::int64_t x = found.x; x < found.x + found.cells; ++x)
      if (row[x] != found.ranks[x - found.x])
        std::atomic_ref(words[x / kWordBits]).fetch_or(Word{1} << x % kWordBits, std::memory_order_relaxed);
  });
}

void Recorder::leave_out_contested() {
  const std::span<Word> words = recording_.contested->row(found.row);
  for (std::int64_t word = found.x / kWordBits; word * kWordBits < found.x + found.cells; ++word)
    for_each_bit(std::atomic_ref(words[word]).load(std::memory_order_relaxed), [&](int bit) {
      const std::int64_t x = word * kWordBits + bit - found.x;
      if (x >= 0 && x < found.cells) found.ranks[x] = 0;
    });
}

std::vector<std::int64_t> record_in_parallel(const Recording& recording, std::int64_t tasks, int threads,
                                             const Execution& execution,
                                             const std::function<void(std::int64_t, int, Recorder&)>& work) {
  std::vector<std::unique_ptr<Recorder>> recorders(threads);
  const std::int64_t cells = recording.survey.cells();
  parallel_for(tasks, threads, [&](std::int64_t task, int worker) {
    if (!recorders[worker]) recorders[worker] = std::make_unique<Recorder>(recording);
    work(task, worker, *recorders[worker]);
    if (worker == 0)
      report_progress(execution, recording.survey.is_straight() ? cells / tasks * task : cells, cells);
  });
  std::vector<std::int64_t> counts(recording.survey.ranks() + 1);
  for (const std::unique_ptr<Recorder>& recorder : recorders)
    if (recorder) std::ranges::transform(counts, recorder->counts(), counts.begin(), std::plus{});
  return counts;
}

}  // namespace floodfront::expansion
#endif
