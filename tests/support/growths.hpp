// Growths for tests, and the comparison of `grow` with its naive twin.
#pragma once

#include <memory>
#include <string>

#include "base/random.hpp"
#include "support/naive_grow.hpp"

namespace floodfront::test {

struct GrowthCase {
  Growth growth;
  std::shared_ptr<void> cost_memory;
};

enum class Way : std::uint8_t { kStraight, kPaths };

/// With random sources, reaches, spacings and rules, and for paths random walls and costs.
[[nodiscard]] GrowthCase random_growth(Way way, std::int64_t width, std::int64_t height, std::int64_t depth,
                                       Random& random);

/// How the engine differs from the twin, or the twin from real numbers; empty if neither does. Every thread
/// that `execution` allows is used, however small the growth.
[[nodiscard]] std::string difference_from(const NaiveGrowth& naive, const Growth& growth,
                                          const Execution& execution);

}  // namespace floodfront::test
