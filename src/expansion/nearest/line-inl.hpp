// Lines of 32 keys in vectors. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_LINE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_LINE_INL
#undef FLOODFRONT_EXPANSION_LINE_INL
#else
#define FLOODFRONT_EXPANSION_LINE_INL
#endif

#include <hwy/highway.h>

#include <cstring>
#include <limits>

#include "expansion/nearest/tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Key>
using KeyTag = hn::CappedTag<Key, 32 / sizeof(Key)>;
template <class Key>
using KeyVector = hn::Vec<KeyTag<Key>>;
template <class Key>
inline constexpr int kKeyLanes = static_cast<int>(hn::MaxLanes(KeyTag<Key>{}));

/// The key of a cell that nobody reaches, and the cost of entering a wall.
template <class Key>
inline constexpr Key kUnreached = std::numeric_limits<Key>::max();

template <class Key>
HWY_INLINE KeyVector<Key> load(const Key* keys) {
  return hn::LoadU(KeyTag<Key>{}, keys);
}
template <class Key>
HWY_INLINE void store(KeyVector<Key> vector, Key* keys) {
  hn::StoreU(vector, KeyTag<Key>{}, keys);
}
template <class Key>
HWY_INLINE KeyVector<Key> all(std::type_identity_t<Key> key) {
  return hn::Set(KeyTag<Key>{}, key);
}

/// The sum, or kUnreached if that is less.
template <class Vector>
HWY_INLINE Vector capped_sum(Vector a, Vector b) {
  if constexpr (sizeof(hn::TFromV<Vector>) <= 2) {
    return hn::SaturatedAdd(a, b);
  } else {
    return hn::Add(hn::Min(a, hn::Not(b)), b);
  }
}

template <class Vector>
HWY_INLINE auto at_most(Vector a, Vector b) {
  return hn::Eq(hn::Min(a, b), a);
}

inline constexpr auto kByteOfCell = line_of<std::uint8_t>([](int i) { return i / 8; });

/// The cells of a line from `x` on, as the mask of one vector.
template <class Key>
HWY_INLINE auto mask_of(CellLine cells, int x) {
  const KeyTag<Key> tag;
  if constexpr (sizeof(Key) == 1 && kKeyLanes<Key> > 1) {
    // Each byte of the line goes to the eight lanes that it is about.
    const auto line = hn::BitCast(tag, hn::Set(KeyTag<CellLine>{}, cells));
    return hn::TestBit(hn::TableLookupBytes(line, load(&kByteOfCell[x])), load(&kBitOfCell<Key>[x]));
  } else {
    return hn::TestBit(all<Key>(static_cast<Key>(cells >> x)), load(&kBitOfCell<Key>[0]));
  }
}

/// The vector of the line at `x`, with kUnreached outside `cells`.
template <class Key>
HWY_INLINE KeyVector<Key> load_only(const Key* line, CellLine cells, int x) {
  return hn::Or(load(line + x), hn::VecFromMask(KeyTag<Key>{}, mask_of<Key>(~cells, x)));
}

/// Lowers those of the line's `cells` that lie in the vector at `x` to `keys`.
template <class Key>
HWY_INLINE void lower(Key* line, CellLine cells, int x, KeyVector<Key> keys) {
  store(hn::Min(load(line + x), hn::Or(keys, hn::VecFromMask(KeyTag<Key>{}, mask_of<Key>(~cells, x)))),
        line + x);
}

/// The line of which `here` is a part, read from `kApart` lanes sooner, or later.
template <class Key, int kApart = 1>
HWY_INLINE KeyVector<Key> lanes_before(KeyVector<Key> before, [[maybe_unused]] KeyVector<Key> here) {
#if HWY_CAP_GE256
  before = hn::ConcatLowerUpper(KeyTag<Key>{}, here, before);
#endif
#if HWY_TARGET != HWY_SCALAR
  if constexpr (kApart * sizeof(Key) < 16)
    before = hn::CombineShiftRightBytes<16 - kApart * sizeof(Key)>(KeyTag<Key>{}, here, before);
#endif
  return before;
}
template <class Key, int kApart = 1>
HWY_INLINE KeyVector<Key> lanes_after([[maybe_unused]] KeyVector<Key> here, KeyVector<Key> after) {
#if HWY_CAP_GE256
  after = hn::ConcatLowerUpper(KeyTag<Key>{}, after, here);
#endif
#if HWY_TARGET != HWY_SCALAR
  if constexpr (kApart * sizeof(Key) < 16)
    after = hn::CombineShiftRightBytes<kApart * sizeof(Key)>(KeyTag<Key>{}, after, here);
#endif
  return after;
}
template <class Key, int kApart = 1>
HWY_INLINE KeyVector<Key> least_beside(KeyVector<Key> before, KeyVector<Key> here, KeyVector<Key> after) {
  return hn::Min(lanes_before<Key, kApart>(before, here), lanes_after<Key, kApart>(here, after));
}

/// Lowers each of 32 steps to what a walk along the line offers, by strides that double.
template <int kStride = 1>
HWY_INLINE void walk_along(std::uint8_t* line) {
  using Byte = std::uint8_t;
  constexpr int kLanes = kKeyLanes<Byte>;
  constexpr int kAway = std::max(kStride, kLanes);
  const KeyVector<Byte> none = all<Byte>(kUnreached<Byte>);
  for (int x = 0; x < kTileSide; x += kLanes) {
    const auto beside =
        least_beside<Byte, kStride>(x >= kAway ? load(line + x - kAway) : none, load(line + x),
                                    x + kAway < kTileSide ? load(line + x + kAway) : none);
    store(hn::Min(load(line + x), capped_sum(beside, all<Byte>(kStride))), line + x);
  }
  if constexpr (2 * kStride < kTileSide) walk_along<2 * kStride>(line);
}

/// One vector of `To` from as many narrower numbers.
template <class To, class From>
HWY_INLINE KeyVector<To> load_widened(const From* values) {
  const auto narrow = hn::LoadU(hn::Rebind<From, KeyTag<To>>{}, values);
  if constexpr (sizeof(From) == sizeof(To)) {
    return narrow;
  } else {
    return hn::PromoteTo(KeyTag<To>{}, narrow);
  }
}

/// The lanes must be below 256.
template <class Key>
HWY_INLINE void store_as_bytes(KeyVector<Key> vector, std::uint8_t* bytes) {
  const hn::Rebind<std::uint8_t, KeyTag<Key>> narrow;
  if constexpr (sizeof(Key) == 1) {
    hn::StoreU(vector, narrow, bytes);
  } else {
    hn::StoreU(hn::DemoteTo(narrow, hn::BitCast(hn::RebindToSigned<KeyTag<Key>>{}, vector)), narrow, bytes);
  }
}

/// The inverse of `mask_of`. It goes by way of bytes: for 16-bit lanes Highway would use an instruction that
/// takes AMD's older processors a hundred cycles.
template <class Key, class Mask>
HWY_INLINE CellLine cells_of(Mask mask, int x) {
  const hn::Rebind<std::int8_t, KeyTag<Key>> narrow;
  const auto lanes = hn::BitCast(hn::RebindToSigned<KeyTag<Key>>{}, hn::VecFromMask(KeyTag<Key>{}, mask));
  std::uint8_t bytes[8];
  if constexpr (sizeof(Key) == 1) {
    hn::StoreMaskBits(narrow, hn::MaskFromVec(lanes), bytes);
  } else {
    hn::StoreMaskBits(narrow, hn::MaskFromVec(hn::DemoteTo(narrow, lanes)), bytes);
  }
  hwy::UnsignedFromSize<(kKeyLanes<Key> + 7) / 8> bits;
  std::memcpy(&bits, bytes, sizeof bits);
  return CellLine{bits} << x;
}

template <class Key>
HWY_INLINE Key least_lane(KeyVector<Key> vector) {
  if constexpr (sizeof(Key) == 1 && kKeyLanes<Key> > 1) {  // Highway has no such reduction for bytes
    const auto pairs = hn::BitCast(KeyTag<std::uint16_t>{}, vector);
    return least_lane<std::uint16_t>(
        hn::Min(hn::ShiftRight<8>(pairs), hn::And(pairs, all<std::uint16_t>(0xFF))));
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  } else if constexpr (sizeof(Key) == 2) {  // and does not use the one instruction that there is for this
    const auto half = hn::Min(hn::LowerHalf(vector), hn::UpperHalf(hn::Full128<Key>{}, vector));
    return static_cast<Key>(_mm_cvtsi128_si32(_mm_minpos_epu16(half.raw)));
#endif
  } else if constexpr (kKeyLanes<Key> > 1) {
    return hn::GetLane(hn::MinOfLanes(KeyTag<Key>{}, vector));
  } else {
    return hn::GetLane(vector);
  }
}

/// The least of the line's keys in `cells`.
template <class Key>
HWY_INLINE Key least_in(const Key* line, CellLine cells) {
  KeyVector<Key> least = all<Key>(kUnreached<Key>);
  for (int x = 0; x < kTileSide; x += kKeyLanes<Key>) least = hn::Min(least, load_only(line, cells, x));
  return least_lane<Key>(least);
}

/// The cells of the line whose keys are at most `most`.
template <class Key>
HWY_INLINE CellLine cells_up_to(const Key* line, Key most) {
  CellLine cells = 0;
  for (int x = 0; x < kTileSide; x += kKeyLanes<Key>)
    cells |= cells_of<Key>(at_most(load(line + x), all<Key>(most)), x);
  return cells;
}

/// The step with which the first of some cells of a stretch is reached.
HWY_INLINE std::int64_t first_step(const Stretch& stretch, CellLine cells) {
  return stretch.base + least_in(stretch.later.data(), cells);
}

/// The cells of a stretch that are reached with `step` or sooner.
HWY_INLINE CellLine reached_by(const Stretch& stretch, std::int64_t step) {
  if (step < stretch.base) return 0;
  const auto most = static_cast<std::uint8_t>(std::min<std::int64_t>(step - stretch.base, kMostLater));
  return stretch.cells & cells_up_to(stretch.later.data(), most);
}

/// The cells of both stretches where `a` takes at least `lead` steps fewer than `b`.
HWY_INLINE CellLine ahead_by(const Stretch& a, const Stretch& b, int lead) {
  using Byte = std::uint8_t;
  const std::int64_t gap = std::clamp<std::int64_t>(b.base - a.base - lead, -kMostLater - 1, kMostLater);
  const auto a_delay = all<Byte>(static_cast<Byte>(std::max<std::int64_t>(-gap, 0)));
  const auto b_delay = all<Byte>(static_cast<Byte>(std::max<std::int64_t>(gap, 0)));
  CellLine cells = 0;
  for (int x = 0; x < kTileSide; x += kKeyLanes<Byte>)
    cells |=
        cells_of<Byte>(at_most(hn::Add(load(&a.later[x]), a_delay), hn::Add(load(&b.later[x]), b_delay)), x);
  return cells & a.cells & b.cells;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
