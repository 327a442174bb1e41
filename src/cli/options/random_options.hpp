// The options that `sample` and `generate` share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "floodfront/sampling.hpp"

namespace floodfront::cli {

struct RandomOptions {
  /// `--board`, `--first-click`, `--seed` and `--start`, which write to this object.
  [[nodiscard]] std::vector<Option> declare();

  /// Draws a seed unless `--seed` gave one. Throws Error if no board fits the options.
  void settle();

  /// Says on standard error which seed was drawn, if one was. For results that have no room for it.
  void announce_drawn_seed() const;

  RandomBoards boards{};
  std::int64_t start = 0;
  std::optional<std::uint64_t> seed{};  ///< if it was given
};

/// The values of `--board` and `--first-click` that describe `boards`: "30x16x99" and "safe:0,0".
[[nodiscard]] std::string size_name(const RandomBoards& boards);
[[nodiscard]] std::string first_click_name(const RandomBoards& boards);

}  // namespace floodfront::cli
