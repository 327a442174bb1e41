// Each click of a game against the least clicks that finish, before it and after it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "floodfront/review.hpp"
#include "minesweeper/play/mouse.hpp"

namespace floodfront {

struct Losses {
  /// The board's minimum lies between these two.
  std::int64_t lower_bound = 0;
  std::int64_t upper_bound = 0;

  /// The least clicks that finish before each click, and after the last unless it lost the game.
  std::vector<std::optional<std::int64_t>> rest{};

  /// As in PlayedMove, for each click.
  std::vector<std::optional<std::int64_t>> loss{};
  std::vector<std::optional<BestMove>> best{};
};

/// `limits.time` is for the whole game, and the untouched board may take half of it. What is not proven by
/// then is left empty. Each thread may use `limits.memory_bytes`.
[[nodiscard]] Losses losses_of(const BorderedCells& cells, std::span<const CountedClick> clicks,
                               const SearchLimits& limits, const Execution& execution);

}  // namespace floodfront
