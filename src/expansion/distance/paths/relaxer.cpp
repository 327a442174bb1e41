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

#include "expansion/distance/paths/view-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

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
    read();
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

  void read() {
    double* const costs = views_[0].costs.cells();
    const PathKey beyond = field_.beyond;
    const double scale = field_.moves.cost_scale();
    std::fill_n(costs, Keys::kCells, kNoReach);
    std::fill_n(before_.cells(), Keys::kCells, beyond);
    each_stretch([&](int place, std::int64_t row, std::int64_t x, int count) HWY_ATTR {
      const PathKey* HWY_RESTRICT const gains = &field_.gains[row * size_[0] + x];
      PathKey* HWY_RESTRICT const keys = before_.cells() + place;
      for (int i = 0; i < count; ++i) keys[i] = beyond - gains[i];
    });
    std::copy_n(before_.cells(), Keys::kCells, views_[0].keys.cells());
    const auto read_costs = [&](const auto& cost_of) HWY_ATTR {
      each_stretch([&](int place, std::int64_t row, std::int64_t x, int count) HWY_ATTR {
        double* HWY_RESTRICT const line = costs + place;
        const std::int64_t first = row * size_[0] + x;
        for (int i = 0; i < count; ++i) line[i] = cost_of(first + i) * scale;
        const std::span<const Word> words = field_.survey.free().row(row);
        const int bit = static_cast<int>(x % kWordBits);
        Word free = words[x / kWordBits] >> bit;
        if (bit + count > kWordBits) free |= words[x / kWordBits + 1] << (kWordBits - bit);
        for_each_bit(~free & low_bits(count), [&](int i) { line[i] = kNoReach; });
      });
    };
    const Costs& given = field_.survey.growth().costs;
    with_values(given, [&](auto values) HWY_ATTR {
      read_costs([values](std::int64_t cell) HWY_ATTR { return static_cast<double>(values[cell]); });
    });
    if (!is_given(given)) read_costs([](std::int64_t) HWY_ATTR { return 1.0; });
  }

  // On a short axis that wraps, the window has some cells twice.
  void write() {
    const PathKey beyond = field_.beyond;
    each_stretch([&](int place, std::int64_t row, std::int64_t x, int count) HWY_ATTR {
      PathKey* HWY_RESTRICT const gains = &field_.gains[row * size_[0] + x];
      const PathKey* HWY_RESTRICT const keys = views_[0].keys.cells() + place;
      for (int i = 0; i < count; ++i) gains[i] = std::max(gains[i], beyond - keys[i]);
    });
  }

  void call_neighbours(std::vector<WindowCall>& calls) const {
    constexpr int kDirections = kDimensions == 3 ? 27 : 9;
    const int overlap = field_.moves.stride();
    for (int direction = 0; direction < kDirections; ++direction) {
      const Offset way{direction % 3 - 1, direction / 3 % 3 - 1, kDimensions == 3 ? direction / 9 - 1 : 0};
      ByAxis<std::int64_t> other{};
      Offset first{};
      Offset end{};
      for (int axis = 0; axis < 3; ++axis) {
        other[axis] = field_.axes[axis].beside(window_[axis], way[axis]);
        first[axis] = way[axis] > 0 ? length_[axis] - overlap : 0;
        end[axis] = way[axis] < 0 ? overlap : length_[axis];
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
      for (int y = first[1]; y < end[1]; ++y)
        for (int x = first[0]; x < end[0]; ++x) {
          const int place = (z * kSide + y) * kSide + x;
          least = std::min(least, keys[place] < before_.cells()[place] ? keys[place] : kThroughWall);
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
  switch (field.moves.all().size()) {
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

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

std::unique_ptr<Relaxer> new_relaxer(KeyField& field) { return FLOODFRONT_KERNEL(new_relaxer)(field); }

}  // namespace floodfront::expansion
#endif
