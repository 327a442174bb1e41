// One pass of the distance transform along y or z: each key becomes the least of key + weight * gap^2 over
// its line. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_ENVELOPE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_ENVELOPE_INL
#undef FLOODFRONT_EXPANSION_ENVELOPE_INL
#else
#define FLOODFRONT_EXPANSION_ENVELOPE_INL
#endif

#include <algorithm>
#include <vector>

#include "expansion/distance/straight/keys-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

/// The shifted measures of gaps along one axis, none above that which is out of reach.
template <class Lane>
class GapTable {
 public:
  /// How far past the reach a gap may be looked up.
  static constexpr std::int64_t kOvershoot = 32;

  /// `counts` says which gaps count; the others measure 0.
  template <class Counts>
  GapTable(const Boxes& boxes, int axis, int shift, Counts counts) : most_(boxes.reach[axis] + kOvershoot) {
    values_.reserve(2 * most_ + 1);
    for (std::int64_t gap = -most_; gap <= most_; ++gap) {
      const std::int64_t measure =
          std::abs(gap) > boxes.reach[axis] ? boxes.beyond : boxes.weights[axis] * gap * gap;
      values_.push_back(static_cast<Lane>(counts(gap) ? measure << shift : 0));
    }
  }

  [[nodiscard]] const Lane* at(std::int64_t gap) const { return values_.data() + most_ + gap; }

 private:
  std::int64_t most_;
  std::vector<Lane> values_;
};

/// The place that offers a cell its least key never moves back as the cell moves on. So the offers that the
/// middle of a line takes split the rest between its halves, in all lanes at once: O(n log n) vector steps
/// for n cells, where the usual stack of parabolas takes O(n) scalar ones for each lane.
template <KeyWidth kWidth>
class Envelope {
  using Pack = KeyPack<kWidth>;
  using Lane = typename Pack::Lane;
  using Tag = typename Pack::Tag;

  /// Cells whose keys stay in registers together.
  static constexpr std::int64_t kBlock = Pack::kSplit ? 4 : 8;

  /// Trying this many offers in every cell is quicker than splitting them.
  static constexpr std::int64_t kFewOffers = 24;

 public:
  Envelope(const Boxes& boxes, int axis, int shift)
      : gaps_(boxes, axis, shift, [](std::int64_t) { return true; }),
        reach_(boxes.reach[axis]),
        beyond_(static_cast<Lane>(boxes.beyond << shift)),
        offers_((boxes.largest[axis] + 1) * Pack::kValues),
        places_(boxes.largest[axis] + 1),
        offers_before_(boxes.largest[axis] + 1) {}

  /// The line has `length` packs, `stride` values apart. Only the `wanted` ones get their results.
  void apply(Lane* line, std::int64_t stride, std::int64_t length, Extent wanted) {
    if (reach_ == 0) return;
    const auto beyond = hn::Set(Tag{}, beyond_);
    Lane* const offers = offers_.data();
    std::int32_t* const places = places_.data();
    std::int32_t* const offers_before = offers_before_.data();
    std::int32_t count = 0;
    for (std::int32_t place = 0; place < length; ++place) {
      const Pack pack = Pack::load(line + place * stride);
      pack.store(offers + count * Pack::kValues);
      places[count] = place;
      offers_before[place] = count;
      count += hn::AllTrue(Tag{}, hn::Eq(pack.keys, beyond)) ? 0 : 1;
    }
    offers_before[length] = count;
    line_ = line;
    stride_ = stride;
    length_ = length;
    solve(wanted, {0, count});
  }

 private:
  [[nodiscard]] HWY_INLINE Pack unreached() const { return Pack::of(hn::Set(Tag{}, beyond_), 0); }

  [[nodiscard]] HWY_INLINE Extent within_reach(Extent cells, Extent offers) const {
    return {
        std::max<std::int64_t>(offers.first, offers_before_[std::max<std::int64_t>(cells.first - reach_, 0)]),
        std::min<std::int64_t>(offers.end, offers_before_[std::min(cells.end + reach_, length_)])};
  }

  // A cell that no offer reaches has none of its own either, so it keeps its key.
  void solve(Extent cells, Extent offers) {
    offers = within_reach(cells, offers);
    if (offers.size() <= 0) return;
    if (cells.size() <= kBlock || std::min(offers.size(), 2 * reach_ + kBlock) <= kFewOffers) {
      for (std::int64_t first = cells.first; first < cells.end; first += kBlock)
        try_all({first, std::min(first + kBlock, cells.end)}, offers);
      return;
    }
    const std::int64_t middle = cells.first + (cells.size() / kBlock + 1) / 2 * kBlock;
    const Extent taken = offers_taken(middle, offers);
    solve({cells.first, middle}, {offers.first, std::min(taken.end, offers.end)});
    solve({middle, cells.end}, {std::max(taken.first, offers.first), offers.end});
  }

  // In a lane that nothing reaches here, the offers on each side can serve only that side.
  HWY_INLINE Extent offers_taken(std::int64_t cell, Extent offers) const {
    offers = within_reach({cell, cell + 1}, offers);
    Pack least = unreached();
    auto taken = hn::Set(Tag{}, static_cast<Lane>(offers_before_[cell]));
    for (std::int64_t index = offers.first; index < offers.end; ++index) {
      const Pack offer = Pack::load(&offers_[index * Pack::kValues]).plus(*gaps_.at(cell - places_[index]));
      taken = hn::IfThenElse(offer.before(least), hn::Set(Tag{}, static_cast<Lane>(index)), taken);
      least.lower_to(offer);
    }
    return {static_cast<std::int64_t>(hn::GetLane(hn::MinOfLanes(Tag{}, taken))),
            static_cast<std::int64_t>(hn::GetLane(hn::MaxOfLanes(Tag{}, taken))) + 1};
  }

  HWY_INLINE void try_all(Extent cells, Extent offers) {
    offers = within_reach(cells, offers);
    Pack least[kBlock]{};  // GCC compiles an implicit constructor without NEON
    HWY_UNROLL(8)
    for (Pack& pack : least) pack = unreached();
    const Lane* const gaps_of_first = gaps_.at(0);
    for (std::int64_t index = offers.first; index < offers.end; ++index) {
      const Pack offer = Pack::load(&offers_[index * Pack::kValues]);
      const Lane* const gaps = gaps_of_first + (cells.first - places_[index]);
      HWY_UNROLL(8)
      for (std::int64_t i = 0; i < kBlock; ++i) least[i].lower_to(offer.plus(gaps[i]));
    }
    Lane* const first = line_ + cells.first * stride_;
    const std::int64_t stride = stride_;
    HWY_UNROLL(8)
    for (std::int64_t i = 0; i < kBlock; ++i)
      if (i < cells.size()) least[i].store(first + i * stride);
  }

  GapTable<Lane> gaps_;
  std::int64_t reach_;
  Lane beyond_;
  ZeroedArray<Lane> offers_;                 // the line's packs in which some lane is reached
  std::vector<std::int32_t> places_;         // of those
  std::vector<std::int32_t> offers_before_;  // each place
  Lane* line_ = nullptr;
  std::int64_t stride_ = 0;
  std::int64_t length_ = 0;
};

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
