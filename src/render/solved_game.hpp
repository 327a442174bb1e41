#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "render/shown.hpp"

namespace floodfront::render {

/// Has the engine play a game, and keeps what the views need of it.
class SolvedGame {
 public:
  /// Keeps a reference to the game. Owners take the smallest type that holds them, and rounds are
  /// recorded only for grids small enough for a page, so a huge map needs about a byte a cell.
  SolvedGame(const Game& game, const Execution& execution);

  [[nodiscard]] ShownGame shown() const;

 private:
  void date_contested_cells(const Execution& execution);

  const Game& game_;
  std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>> owners_;
  std::vector<std::int32_t> rounds_;
  BitGrid contested_;
};

}  // namespace floodfront::render
