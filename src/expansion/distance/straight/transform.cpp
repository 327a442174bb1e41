// The squared distance is a sum over the axes, so it is found one axis at a time (Saito and Toriwaki, 1994):
// along x from the runs of the sources, and along y and z by the envelope.
#include "expansion/distance/straight/transform.hpp"

#include <memory>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/distance/straight/transform.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/distance/straight/envelope-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

template <KeyWidth kWidth>
class BoxTransform {
  using Pack = KeyPack<kWidth>;
  using Lane = typename Pack::Lane;
  using Tag = typename Pack::Tag;
  static constexpr std::int64_t kLanes = Pack::kLanes;
  static constexpr std::int64_t kValues = Pack::kValues;
  static constexpr std::int64_t kCellsAhead = 512;

 public:
  BoxTransform(const Boxes& boxes, const Recording& recording)
      : boxes_(boxes),
        recording_(recording),
        shift_(Pack::kSplit ? 0 : boxes.rank_bits),
        left_gaps_(boxes, 0, shift_, [](std::int64_t gap) { return gap < 0; }),
        right_gaps_(boxes, 0, shift_, [](std::int64_t gap) { return gap > 0; }),
        along_y_(boxes, 1, shift_),
        along_z_(boxes, 2, shift_),
        row_stride_(odd_cache_lines(boxes.largest[0] / kLanes * kValues)),
        plane_stride_(odd_cache_lines(row_stride_ * boxes.largest[1])),
        keys_(plane_stride_ * boxes.largest[2]) {}

  void run(const CellBox& box, Recorder& recorder) {
    const auto& [xs, ys, zs] = box.inner;
    const Extent outer_y = box.outer[1];
    const Extent outer_z = box.outer[2];
    const std::int64_t height = recording_.survey.growth().height;
    const std::int64_t values = (xs.size() + kLanes - 1) / kLanes * kValues;
    const auto row_at = [&](std::int64_t y, std::int64_t z) {
      return &keys_[(z - outer_z.first) * plane_stride_ + (y - outer_y.first) * row_stride_];
    };
    const auto inside = [](Extent inner, Extent outer) {
      return Extent{inner.first - outer.first, inner.end - outer.first};
    };
    for (std::int64_t z = outer_z.first; z < outer_z.end; ++z) {
      for (std::int64_t y = outer_y.first; y < outer_y.end; ++y)
        measure_row(recording_.survey.runs(z * height + wrapped(y, height)), xs, row_at(y, z));
      for (std::int64_t value = 0; value < values; value += kValues)
        along_y_.apply(row_at(outer_y.first, z) + value, row_stride_, outer_y.size(), inside(ys, outer_y));
    }
    const std::int64_t lead = 1 + kCellsAhead / (xs.size() * zs.size());
    for (std::int64_t y = ys.first; y < ys.end; ++y) {
      for (std::int64_t value = 0; value < values; value += kValues)
        along_z_.apply(row_at(y, outer_z.first) + value, plane_stride_, outer_z.size(), inside(zs, outer_z));
      for (std::int64_t z = zs.first; z < zs.end; ++z) {
        if (y + lead < ys.end) recorder.expect(z * height + y + lead, xs.first, xs.size());
        record_row(row_at(y, z), xs, z * height + y, recorder);
      }
    }
  }

 private:
  // With an even stride a line would use only some of the cache's sets.
  static constexpr std::int64_t odd_cache_lines(std::int64_t values) {
    constexpr std::int64_t kLine = kCacheLine / sizeof(Lane);
    return (values / kLine | 1) * kLine;
  }

  HWY_INLINE void measure_row(std::span<const SourceRun> runs, Extent xs, Lane* row) const {
    const Pack unreached = Pack::of(hn::Set(Tag{}, static_cast<Lane>(boxes_.beyond << shift_)), 0);
    for (std::int64_t x = 0; x < xs.size(); x += kLanes) unreached.store(row + x / kLanes * kValues);
    if (runs.empty()) return;

    // A run can be nearest only up to the runs beside it.
    const SourceRun* const end = runs.data() + runs.size();
    const SourceRun* run = runs.data();
    for (std::size_t left = runs.size(); left > 1; left -= left / 2)
      run += run[left / 2].first <= xs.first ? left / 2 : 0;
    for (std::int64_t from = xs.first; run != end && from < xs.end; ++run) {
      offer_run(*run, 0, {from, run + 1 == end ? xs.end : std::min<std::int64_t>(run[1].first, xs.end)},
                xs.first, row);
      from = std::max<std::int64_t>(run->last, from);
    }
    if (!recording_.survey.wraps(0)) return;
    const std::int64_t width = recording_.survey.growth().width;
    offer_run(runs.back(), -width, xs, xs.first, row);
    offer_run(runs.front(), width, xs, xs.first, row);
  }

  // Offers the `cells` of a row that starts at `origin` a run that is `moved` along it.
  HWY_INLINE void offer_run(const SourceRun& run, std::int64_t moved, Extent cells, std::int64_t origin,
                            Lane* row) const {
    const std::int64_t first = run.first + moved - origin;
    const std::int64_t last = run.last + moved - origin;
    const std::int64_t start = std::max(cells.first - origin, first - boxes_.reach[0]);
    const std::int64_t end = std::min(cells.end - origin, last + boxes_.reach[0] + 1);
    if (start >= end) return;
    const Rank rank = recording_.tie_rank(run.rank);
    const Lane* const left = left_gaps_.at(0);
    const Lane* const right = right_gaps_.at(0);
    for (std::int64_t x = start / kLanes * kLanes; x < end; x += kLanes) {
      const auto measures = hn::Or(hn::LoadU(Tag{}, left + std::min<std::int64_t>(x - first, 0)),
                                   hn::LoadU(Tag{}, right + std::max(x - last, -kLanes)));
      Lane* const values = row + x * (kValues / kLanes);
      Pack pack = Pack::load(values);
      pack.lower_to(Pack::of(measures, rank));
      pack.store(values);
    }
  }

  HWY_INLINE void record_row(const Lane* keys, Extent xs, std::int64_t row, Recorder& recorder) const {
    NearestCells& found = recorder.found;
    found.row = row;
    found.x = xs.first;
    found.cells = xs.size();
    const auto rank_mask = static_cast<Lane>((Lane{1} << boxes_.rank_bits) - 1);
    const int shift = shift_;
    const std::int64_t packs = (xs.size() + kLanes - 1) / kLanes;
    Rank* HWY_RESTRICT const ranks = found.ranks.data();
    std::int64_t* HWY_RESTRICT const measures = found.measures.data();
    for (std::int64_t pack = 0; pack < packs; ++pack)
      for (std::int64_t lane = 0; lane < kLanes; ++lane)
        ranks[pack * kLanes + lane] =
            static_cast<Rank>(keys[(pack + 1) * kValues - kLanes + lane] & rank_mask);
    if (recording_.needs_measures())
      for (std::int64_t pack = 0; pack < packs; ++pack)
        for (std::int64_t lane = 0; lane < kLanes; ++lane)
          measures[pack * kLanes + lane] = keys[pack * kValues + lane] >> shift;
    recorder.record();
  }

  const Boxes& boxes_;
  const Recording& recording_;
  int shift_;  // of a measure within a key
  GapTable<Lane> left_gaps_;
  GapTable<Lane> right_gaps_;
  Envelope<kWidth> along_y_;
  Envelope<kWidth> along_z_;
  std::int64_t row_stride_;
  std::int64_t plane_stride_;
  ZeroedArray<Lane> keys_;
};

template <KeyWidth kWidth>
std::vector<std::int64_t> transform_with(const Boxes& boxes, const Recording& recording,
                                         const Execution& execution) {
  std::vector<std::unique_ptr<BoxTransform<kWidth>>> transforms(boxes.threads);
  return record_in_parallel(recording, boxes.count(), boxes.threads, execution,
                            [&](std::int64_t index, int worker, Recorder& recorder) {
                              auto& transform = transforms[worker];
                              if (!transform)
                                transform = std::make_unique<BoxTransform<kWidth>>(boxes, recording);
                              transform->run(boxes[index], recorder);
                            });
}

}  // namespace

std::vector<std::int64_t> transform_boxes(const Boxes& boxes, const Recording& recording,
                                          const Execution& execution) {
  if (boxes.key_width == KeyWidth::kNarrow)
    return transform_with<KeyWidth::kNarrow>(boxes, recording, execution);
  if (boxes.key_width == KeyWidth::kPacked)
    return transform_with<KeyWidth::kPacked>(boxes, recording, execution);
  return transform_with<KeyWidth::kSplit>(boxes, recording, execution);
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

std::vector<std::int64_t> transform_boxes(const Boxes& boxes, const Recording& recording,
                                          const Execution& execution) {
  return FLOODFRONT_KERNEL(transform_boxes)(boxes, recording, execution);
}

}  // namespace floodfront::expansion
#endif
