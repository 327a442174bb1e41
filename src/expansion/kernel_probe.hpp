// Lets a test choose the engine's kernel, which the shape of the map does otherwise, and see which ran.
#pragma once

#include <array>
#include <atomic>
#include <optional>

namespace floodfront::expansion {

enum class GrowthKernel {
  kCells,
  kCorridor,
  kFiller,
  kOpenTile,
  kNearSeeds,
  kSweeps8,
  kSweeps16,
  kSweeps32,
  kReferee
};

struct KernelProbe {
  /// Runs wherever it can give the right answer, however slowly. The rest is left to cells, or from kOpenTile
  /// on to sweeps. Threads then share even the smallest map.
  std::optional<GrowthKernel> forced;
  std::array<std::atomic<bool>, 9> ran{};

  [[nodiscard]] bool allows(GrowthKernel kernel) const { return forced.value_or(kernel) == kernel; }
  void note(GrowthKernel kernel) {
    if (!has_run(kernel)) ran[static_cast<int>(kernel)] = true;
  }
  [[nodiscard]] bool has_run(GrowthKernel kernel) const { return ran[static_cast<int>(kernel)]; }
};

}  // namespace floodfront::expansion
