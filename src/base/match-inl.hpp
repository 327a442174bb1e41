// Turning 64 bytes into one word. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_BASE_MATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_BASE_MATCH_INL
#undef FLOODFRONT_BASE_MATCH_INL
#else
#define FLOODFRONT_BASE_MATCH_INL
#endif

#include <hwy/highway.h>

#include "base/bits.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Bit i says whether bytes[i] == value, for 64 bytes.
HWY_INLINE Word match_64(const void* bytes, std::uint8_t value) {
  const hn::CappedTag<std::uint8_t, kWordBits> tag;
  const auto wanted = hn::Set(tag, value);
  Word matches = 0;
  for (std::size_t at = 0; at < kWordBits; at += hn::Lanes(tag)) {
    const auto equal = hn::Eq(hn::LoadU(tag, static_cast<const std::uint8_t*>(bytes) + at), wanted);
    Word part = 0;
    hn::StoreMaskBits(tag, equal, reinterpret_cast<std::uint8_t*>(&part));
    matches |= part << at;
  }
  return matches;
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
