// Both engines against their naive twins, on a grid, rules, a kernel and an instruction set that the input
// picks.
#include <fuzzer/FuzzedDataProvider.h>

#include <cstdlib>

#include "base/simd.hpp"
#include "support/games.hpp"
#include "support/naive_clicks.hpp"

namespace floodfront::test {
namespace {

void check(FuzzedDataProvider& choices) {
  const std::vector<Simd> sets = supported_simd();
  use_simd(sets[choices.ConsumeIntegral<std::uint8_t>() % sets.size()]);
  const auto width = choices.ConsumeIntegralInRange<int>(1, 140);
  const auto height = choices.ConsumeIntegralInRange<int>(1, 70);
  const auto terrain = static_cast<Terrain>(choices.ConsumeIntegralInRange<int>(0, kTerrains - 1));
  const auto players = choices.ConsumeIntegralInRange<int>(1, 24);
  expansion::KernelProbe probe;
  if (const auto kernel = choices.ConsumeIntegralInRange<std::size_t>(0, probe.ran.size());
      kernel < probe.ran.size())
    probe.forced = static_cast<expansion::GrowthKernel>(kernel);
  Random random(choices.ConsumeIntegral<std::uint32_t>());
  BitGrid ground = ground_of(terrain, width, height, random);
  while (choices.remaining_bytes() >= 2) {
    const int x = choices.ConsumeIntegral<std::uint8_t>() % width;
    const int y = choices.ConsumeIntegral<std::uint8_t>() % height;
    ground.set(x, y, !ground.get(x, y));
  }

  std::vector<std::uint64_t> walls(ground.words().begin(), ground.words().end());
  for (std::uint64_t& word : walls) word = ~word;
  const Board board{BitGrid::from_words(width, height, std::move(walls))};
  const std::vector<Click> plan = naive_click_plan(board);
  if (min_clicks(board, {.threads = 1}) != std::ssize(plan) || click_plan(board) != plan) std::abort();
  if (!difference_from_naive(random_game(std::move(ground), players, random), {.threads = 1}, &probe).empty())
    std::abort();
}

}  // namespace
}  // namespace floodfront::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider choices(data, size);
  floodfront::test::check(choices);
  return 0;
}
