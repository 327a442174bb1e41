#include "minesweeper/sampling/efficiency.hpp"

#include <algorithm>

#include "base/threads.hpp"
#include "minesweeper/sampling/kernels.hpp"

namespace floodfront {

bool EfficiencyRange::holds(std::int64_t bbbv, std::int64_t optimal) const {
  const std::int64_t beyond = kPossibleEfficiency.most + 1;  // so that no product overflows
  return optimal > 0 && 100 * bbbv >= std::min(least, beyond) * optimal &&
         100 * bbbv <= std::min(most, beyond) * optimal;
}

std::vector<std::optional<std::int64_t>> proven_minima(const Recipe& recipe,
                                                       std::span<const std::int64_t> numbers,
                                                       const SearchLimits& limits, int threads) {
  std::vector<std::optional<std::int64_t>> minima(numbers.size());
  parallel_for(std::ssize(numbers), threads, [&](std::int64_t index, int) {
    const Optimum optimum = optimal_clicks(draw_board(recipe, numbers[index]), limits);
    if (optimum.proven()) minima[index] = optimum.clicks;
  });
  return minima;
}

}  // namespace floodfront
