// Colours for more players than there are colours.
#pragma once

#include <cstdint>
#include <vector>

namespace floodfront::render {

/// Which players, counted from 0, are neighbours.
class Borders {
 public:
  explicit Borders(std::size_t players) : players_(players) {}

  /// Any two different players, any number of times.
  void add(std::uint32_t one, std::uint32_t other);

  /// For each player an index for `player_colour`. Neighbours differ, and have main colours if the players
  /// can be removed one by one so that each has fewer neighbours left than there are main colours, as on
  /// any flat map of connected territories. Neighbours share a colour only if the spare ones run out too.
  [[nodiscard]] std::vector<std::uint8_t> colours();

 private:
  void drop_repeats();

  std::size_t players_;
  std::vector<std::uint64_t> pairs_;
  std::size_t distinct_ = 0;  // the length of `pairs_` when it last had no repeats
  std::vector<std::uint64_t> recent_ = std::vector<std::uint64_t>(1 << 16);
};

}  // namespace floodfront::render
