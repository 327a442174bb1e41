// Which plane of a growth `show` draws.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "jobs/growth/load_growth.hpp"

namespace floodfront::cli {

struct PlaneOptions {
  /// --plane and --frame.
  [[nodiscard]] std::vector<Option> options();

  /// Grows the chosen frame, and draws the chosen plane: by default the middle one of the first frame.
  [[nodiscard]] std::string png(LoadedGrowth loaded, int size, int threads) const;

  std::optional<std::int64_t> plane{};
  std::optional<std::int64_t> frame{};
};

}  // namespace floodfront::cli
