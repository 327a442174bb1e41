#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "floodfront/analysis.hpp"

namespace floodfront::cli {

/// `--chords`, `--time-limit` and `--memory-limit`.
struct ChordOptions {
  bool chords = false;
  std::optional<double> seconds{};
  std::optional<std::int64_t> megabytes{};

  /// They write to this object.
  [[nodiscard]] std::vector<Option> options();

  /// The limits for one board's search; nothing without `--chords`. Throws Error for a limit without it.
  [[nodiscard]] std::optional<SearchLimits> limits() const;
};

}  // namespace floodfront::cli
