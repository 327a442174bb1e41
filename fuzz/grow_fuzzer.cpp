// `grow` against its naive twin, on a size, rules, an instruction set and threads that the input picks.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "base/simd.hpp"
#include "support/growths.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  FuzzedDataProvider choices(data, size);
  const std::vector<Simd> sets = supported_simd();
  use_simd(sets[choices.ConsumeIntegral<std::uint8_t>() % sets.size()]);
  const test::Way way = choices.ConsumeBool() ? test::Way::kPaths : test::Way::kStraight;
  const int depth = choices.ConsumeBool() ? choices.ConsumeIntegralInRange(2, 18) : 1;
  const int width = choices.ConsumeIntegralInRange(1, depth > 1 ? 18 : 70);
  const int height = choices.ConsumeIntegralInRange(1, std::min(300, 4000 / (width * depth)));
  const int threads = choices.ConsumeIntegralInRange(1, 3);
  Random random(choices.ConsumeIntegral<std::uint32_t>());
  const test::GrowthCase made = test::random_growth(way, width, height, depth, random);
  if (!test::difference_from(test::naive_grow(made.growth), made.growth, {.threads = threads}).empty())
    std::abort();
  return 0;
}
