// Vectors of keys of each width. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_KEYS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_KEYS_INL
#undef FLOODFRONT_EXPANSION_KEYS_INL
#else
#define FLOODFRONT_EXPANSION_KEYS_INL
#endif

#include <hwy/highway.h>

#include "expansion/distance/straight/boxes.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The keys of as many neighbouring columns as a vector has lanes. In memory they take `kValues` values, and
/// split keys have their ranks after their measures.
template <KeyWidth kWidth>
struct KeyPack {
  static constexpr bool kSplit = kWidth == KeyWidth::kSplit;
  using Lane = std::conditional_t<kWidth == KeyWidth::kNarrow, std::uint32_t, std::int64_t>;
  using Tag = hn::ScalableTag<Lane>;
  using Lanes = hn::Vec<Tag>;
  static constexpr std::int64_t kLanes = hn::MaxLanes(Tag{});
  static constexpr std::int64_t kValues = kSplit ? 2 * kLanes : kLanes;

  Lanes keys;
  Lanes ranks;  ///< unused unless the keys are split

  /// `measures` are shifted already.
  static HWY_INLINE KeyPack of(Lanes measures, Rank rank) {
    const Lanes all = hn::Set(Tag{}, rank);
    return {kSplit ? measures : hn::Add(measures, all), all};
  }

  static HWY_INLINE KeyPack load(const Lane* values) {
    return {hn::Load(Tag{}, values), kSplit ? hn::Load(Tag{}, values + kLanes) : hn::Zero(Tag{})};
  }

  HWY_INLINE void store(Lane* values) const {
    hn::Store(keys, Tag{}, values);
    if constexpr (kSplit) hn::Store(ranks, Tag{}, values + kLanes);
  }

  [[nodiscard]] HWY_INLINE KeyPack plus(Lane measure) const {
    return {hn::Add(keys, hn::Set(Tag{}, measure)), ranks};
  }

  [[nodiscard]] HWY_INLINE auto before(const KeyPack& other) const {
    const auto less = hn::Lt(keys, other.keys);
    if constexpr (kSplit) {
      return hn::Or(less, hn::And(hn::Eq(keys, other.keys), hn::Lt(ranks, other.ranks)));
    } else {
      return less;
    }
  }

  HWY_INLINE void lower_to(const KeyPack& offer) {
    if constexpr (kSplit) ranks = hn::IfThenElse(offer.before(*this), offer.ranks, ranks);
    keys = hn::Min(keys, offer.keys);
  }
};

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
