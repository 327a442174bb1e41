// What there is to draw: the library's inputs and answers. Nothing here is owned.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "floodfront/expansion.hpp"
#include "floodfront/minesweeper.hpp"

namespace floodfront::render {

struct ShownBoard {
  const Board& board;
  std::span<const Click> plan{};
  /// Set if the plan comes from `optimal_clicks`.
  std::optional<std::int64_t> lower_bound{};
};

using OwnerSpan = std::variant<std::span<const std::uint8_t>, std::span<const std::uint16_t>,
                               std::span<const std::uint32_t>, std::span<const std::uint64_t>>;

/// A finished game. Only `ground` and `owners` are needed; the rest adds detail.
struct ShownGame {
  const BitGrid& ground;
  OwnerSpan owners;
  /// In ascending order of label. If empty, the players are those who own a cell.
  std::span<const Player> players{};
  std::span<const Source> sources{};
  std::span<const std::int32_t> rounds{};
  const BitGrid* contested = nullptr;
  Rules rules{};
};

}  // namespace floodfront::render
