// Costs of any type, as vectors of doubles. Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_COSTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_COSTS_INL
#undef FLOODFRONT_EXPANSION_COSTS_INL
#else
#define FLOODFRONT_EXPANSION_COSTS_INL
#endif

#include <hwy/highway.h>

#include "base/memory.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag, class Cost>
HWY_INLINE auto load_costs(Tag tag, const Cost* costs) {
  alignas(kCacheLine) double values[hn::MaxLanes(Tag{})];
  for (std::size_t i = 0; i < hn::MaxLanes(tag); ++i) values[i] = static_cast<double>(costs[i]);
  return hn::Load(tag, values);
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
