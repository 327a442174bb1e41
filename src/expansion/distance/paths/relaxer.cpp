// A visit copies a window out of the field, sweeps it along each axis in turn until nothing changes, and
// copies back what has fallen.
#include <memory>

#include "base/bits.hpp"
#include "base/simd.hpp"
#include "expansion/distance/paths/key_field.hpp"
#include "expansion/request.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/distance/paths/relaxer.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/distance/costs-inl.hpp"
#include "expansion/distance/paths/view-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

alignas(kCacheLine) constexpr PathKey kBitOfLane[]{1, 2, 4, 8, 16, 32, 64, 128};

// Calls `use(tag, i)` for vectors that cover the values below `count`, some of them twice.
template <class Use>
HWY_INLINE void in_vectors(int count, const Use& use) {
  if (count < kPathLanes) {
    for (int i = 0; i < count; ++i) use(hn::CappedTag<PathKey, 1>{}, i);
  } else {
    for (int i = 0; i < count; i += kPathLanes) use(PathTag{}, std::min(i, count - kPathLanes));
  }
}

template <int kDimensions, int kMoves>
class WindowRelaxer final : public Relaxer {
  using Keys = WindowArray<PathKey, kDimensions>;
  static constexpr int kSide = Keys::kSide;

 public:
  explicit WindowRelaxer(KeyField& field) : field_(field), size_(field.survey.size()) {
    for (int view = 0; view < kDimensions; ++view) views_[view].prepare(field, kDimensions - 1 - view);
  }

  void relax(TileIndex tile, std::vector<WindowCall>& calls) override {
    window_ = field_.window_of(tile);
    for (int axis = 0; axis < 3; ++axis) {
      first_[axis] = field_.axes[axis].first(window_[axis]);
      length_[axis] = field_.axes[axis].length(window_[axis]);
    }
    const Costs& costs = field_.survey.growth().costs;
    with_values(costs, [&](auto values) HWY_ATTR { read(values.data()); });
    if (!is_given(costs)) read<double>(nullptr);
    for (int view = 0; view < kDimensions; ++view) {
      if (view > 0) turn(views_[view - 1].costs, views_[view].costs);
      views_[view].price_moves(first_[1]);
    }
    // After a quiet sweep along every axis, all the views hold the same keys.
    bool fell = false;
    for (int view = 0, quiet = 0;; view = (view + 1) % kDimensions) {
      quiet = views_[view].sweep() ? 0 : quiet + 1;
      fell |= quiet == 0;
      if (quiet == kDimensions) break;
      turn(views_[view].keys, views_[(view + 1) % kDimensions].keys);
    }
    if (!fell) return;
    write();
    call_neighbours(calls);
  }

 private:
  // Calls `use(place, row, x, count)` for the stretches of the map's rows that the window has from `place`
  // on.
  template <class Use>
  HWY_INLINE void each_stretch(const Use& use) const {
    for (int x = 0, count = 0; x < length_[0]; x += count) {
      const std::int64_t left = wrapped(first_[0] + x, size_[0]);
      count = static_cast<int>(std::min<std::int64_t>(length_[0] - x, size_[0] - left));
      for (int z = 0; z < length_[2]; ++z)
        for (int y = 0; y < length_[1]; ++y)
          use((z * kSide + y) * kSide + x, (first_[2] + z) * size_[1] + wrapped(first_[1] + y, size_[1]),
              left, count);
    }
  }

  // The places that the window does not use are walls, so the keys that other visits left there do no harm.
  template <class Cost>
  HWY_NOINLINE void read(const Cost* costs) {
    const double scale = field_.stencil.cost_scale();
    const BitGrid& ground = field_.survey.free();
    std::fill_n(views_[0].costs.cells(), Keys::kCells, kNoReach);
    each_stretch([&](int place, std::int64_t row, std::int64_t x, int count) HWY_ATTR {
      const Word* const words = &ground.row(row)[x / kWordBits];
      const int bit = static_cast<int>(x % kWordBits);
      const Word free = words[0] >> bit | (bit + count > kWordBits ? words[1] << (kWordBits - bit) : 0);
      const std::int64_t first = row * size_[0] + x;
      const PathKey* const known = &field_.keys[first];
      in_vectors(count, [&](auto tag, int i) HWY_ATTR {
        const hn::Rebind<double, decltype(tag)> real;
        const auto keys = hn::LoadU(tag, known + i);
        hn::StoreU(keys, tag, before_.cells() + place + i);
        hn::StoreU(keys, tag, views_[0].keys.cells() + place + i);
        auto cost = hn::Set(real, scale);
        if (costs != nullptr) cost = hn::Mul(cost, load_costs(real, costs + first + i));
        const auto is_free =
            hn::TestBit(hn::Set(tag, static_cast<PathKey>(free >> i)), hn::Load(tag, kBitOfLane));
        hn::StoreU(hn::IfThenElse(hn::RebindMask(real, is_free), cost, hn::Set(real, kNoReach)), real,
                   views_[0].costs.cells() + place + i);
      });
    });
  }

  // On a short axis that wraps, the window has some cells twice.
  HWY_NOINLINE void write() {
    each_stretch([&](int place, std::int64_t row, std::int64_t x, int count) HWY_ATTR {
      PathKey* const known = &field_.keys[row * size_[0] + x];
      const PathKey* const keys = views_[0].keys.cells() + place;
      in_vectors(count, [&](auto tag, int i) HWY_ATTR {
        hn::StoreU(hn::Min(hn::LoadU(tag, keys + i), hn::LoadU(tag, known + i)), tag, known + i);
      });
    });
  }

  HWY_NOINLINE void call_neighbours(std::vector<WindowCall>& calls) const {
    constexpr int kDirections = kDimensions == 3 ? 27 : 9;
    const int rim = field_.stencil.stride();
    for (int direction = 0; direction < kDirections; ++direction) {
      const Offset way{direction % 3 - 1, direction / 3 % 3 - 1, kDimensions == 3 ? direction / 9 - 1 : 0};
      ByAxis<std::int64_t> other{};
      Offset first{};
      Offset end{};
      for (int axis = 0; axis < 3; ++axis) {
        other[axis] = field_.axes[axis].beside(window_[axis], way[axis]);
        first[axis] = way[axis] > 0 ? length_[axis] - rim : 0;
        end[axis] = way[axis] < 0 ? rim : length_[axis];
      }
      if (way == Offset{} || std::ranges::min(other) < 0) continue;
      if (const PathKey key = least_fallen(first, end); key < field_.beyond)
        calls.push_back({field_.tile_of(other), key});
    }
  }

  [[nodiscard]] PathKey least_fallen(const Offset& first, const Offset& end) const {
    const PathKey* const keys = views_[0].keys.cells();
    PathKey least = field_.beyond;
    for (int z = first[2]; z < end[2]; ++z)
      for (int x = first[0]; x < end[0]; ++x)
        for (int y = first[1]; y < end[1]; ++y) {
          const int place = (z * kSide + y) * kSide + x;
          const PathKey unchanged = keys[place] == before_.cells()[place] ? 1 : 0;
          least = std::min(least, keys[place] | unchanged * kThroughWall);
        }
    return least;
  }

  KeyField& field_;
  ByAxis<std::int64_t> size_;
  ByAxis<std::int64_t> window_{};
  ByAxis<std::int64_t> first_{};
  Offset length_{};
  Keys before_{};                                                 // the keys as they were read
  std::array<AxisView<kDimensions, kMoves>, kDimensions> views_;  // the first is in the map's order
};

}  // namespace

std::unique_ptr<Relaxer> new_relaxer(KeyField& field) {
  switch (field.stencil.moves().size()) {
    case 4:
      return std::make_unique<WindowRelaxer<2, 1>>(field);
    case 8:
      return std::make_unique<WindowRelaxer<2, 3>>(field);
    case 16:
      return std::make_unique<WindowRelaxer<2, 5>>(field);
    case 6:
      return std::make_unique<WindowRelaxer<3, 1>>(field);
    default:
      return std::make_unique<WindowRelaxer<3, 9>>(field);
  }
}

PathKey unpack_keys(const KeyField& field, bool with_measures, NearestCells& found) {
  const PathKey* const keys = &field.keys[found.row * field.survey.growth().width + found.x];
  const PathKey beyond = field.beyond;
  const int shift = field.rank_bits;
  const auto rank_mask = static_cast<Rank>(low_bits(shift));
  const std::int64_t cells = found.cells;
  PathKey greatest = 0;
  for (std::int64_t x = 0; x < cells; ++x) {
    found.ranks[x] = static_cast<Rank>(keys[x]) & rank_mask;
    greatest = std::max(greatest, keys[x] & -PathKey{keys[x] != beyond});
  }
  if (with_measures)
    for (std::int64_t x = 0; x < cells; ++x) found.measures[x] = keys[x] >> shift;
  return greatest;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

std::unique_ptr<Relaxer> new_relaxer(KeyField& field) { return FLOODFRONT_KERNEL(new_relaxer)(field); }

PathKey unpack_keys(const KeyField& field, bool with_measures, NearestCells& found) {
  return FLOODFRONT_KERNEL(unpack_keys)(field, with_measures, found);
}

}  // namespace floodfront::expansion
#endif
