#include "expansion/distance/costs.hpp"

#include "base/simd.hpp"
#include "expansion/request.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/distance/costs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/distance/costs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

Word costs_within(const Costs& costs, std::size_t first, double least, double most) {
  Word within = 0;
  with_values(costs, [&](auto values) HWY_ATTR {
    const auto test = [&](auto tag, std::size_t at) HWY_ATTR {
      const auto cost = load_costs(tag, &values[first + at]);
      std::uint8_t bits[8];
      hn::StoreMaskBits(tag, hn::And(hn::Ge(cost, hn::Set(tag, least)), hn::Le(cost, hn::Set(tag, most))),
                        bits);
      within |= Word{bits[0]} << at;
    };
    const hn::ScalableTag<double> tag;
    const std::size_t count = std::min<std::size_t>(values.size() - first, kWordBits);
    std::size_t at = 0;
    for (; at + hn::Lanes(tag) <= count; at += hn::Lanes(tag)) test(tag, at);
    for (; at < count; ++at) test(hn::CappedTag<double, 1>{}, at);
  });
  return within;
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

Word costs_within(const Costs& costs, std::size_t first, double least, double most) {
  return FLOODFRONT_KERNEL(costs_within)(costs, first, least, most);
}

}  // namespace floodfront::expansion
#endif
