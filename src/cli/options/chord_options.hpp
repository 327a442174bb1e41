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

  /// The two limits alone. Their help starts with `opening`, and says that each is for one `noun`.
  [[nodiscard]] std::vector<Option> limit_options(std::string_view opening, std::string_view noun);

  /// The limits for one board's search; nothing without `--chords`. Throws Error for a limit without it.
  [[nodiscard]] std::optional<SearchLimits> limits() const;
};

}  // namespace floodfront::cli
