// Lets a test choose the engine's kernel, which the shape of a front does otherwise, and see which ran.
#pragma once

#include <array>
#include <atomic>
#include <optional>

#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

enum class GrowthKernel { kCells, kCorridor, kWindows, kCrowdWindows, kFiller };

struct KernelProbe {
  /// Runs wherever it can give the right answer, however slowly. Cells do the rest.
  std::optional<GrowthKernel> forced;
  std::array<std::atomic<bool>, 5> ran{};

  [[nodiscard]] bool allows(GrowthKernel kernel) const { return forced.value_or(kernel) == kernel; }
  void note(GrowthKernel kernel) {
    if (!has_run(kernel)) ran[static_cast<int>(kernel)] = true;
  }
  [[nodiscard]] bool has_run(GrowthKernel kernel) const { return ran[static_cast<int>(kernel)]; }
};

[[nodiscard]] Outcome expand(const Game& game, const Records& records, const Execution& execution,
                             KernelProbe& probe);

}  // namespace floodfront::expansion
