// The expansion game, written straight from the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "floodfront/expansion.hpp"

namespace floodfront::test {

/// Everything that a game can be asked.
struct Played {
  std::vector<std::int64_t> cells{};
  std::int64_t unreached = 0;
  std::int64_t contested = 0;
  std::int64_t last_round = 0;
  std::vector<Label> owners{};
  std::vector<std::int64_t> rounds{};
  BitGrid contested_cells{};
};

[[nodiscard]] Played naive_expand(const Game& game);

}  // namespace floodfront::test
