// Picks random boards by their best possible efficiency: 3BV over the proven minimum, in per cent.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "floodfront/analysis.hpp"
#include "minesweeper/sampling/recipe.hpp"

namespace floodfront {

/// Both ends belong to it. Efficiencies are compared exactly, without rounding.
struct EfficiencyRange {
  std::int64_t least = 0;
  std::int64_t most = 0;

  [[nodiscard]] bool holds(std::int64_t bbbv, std::int64_t optimal) const;
};

/// Plain clicks give 100%, and no click opens more than 7 units of 3BV.
inline constexpr EfficiencyRange kPossibleEfficiency{100, 700};

/// The minimum of each numbered board, or nothing if it is not proven within `limits`.
[[nodiscard]] std::vector<std::optional<std::int64_t>> proven_minima(const Recipe& recipe,
                                                                     std::span<const std::int64_t> numbers,
                                                                     const SearchLimits& limits, int threads);

}  // namespace floodfront
