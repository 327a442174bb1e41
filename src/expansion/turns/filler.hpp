// The path for a player who will take all that it can reach, when the order does not matter: floods
// one window after another to the brim.
#pragma once

#include <vector>

#include "expansion/front.hpp"
#include "expansion/ledger.hpp"

namespace floodfront::expansion {

class Filler {
 public:
  Filler(Field& field, Ledger& ledger) : field_(field), ledger_(ledger) {}

  [[nodiscard]] bool serves_rules() const {
    return field_.rules().neighbours == Neighbours::kFour && !field_.wraps();
  }

  /// Takes over one player's thin front, and leaves it empty.
  void start(Front& front);

  /// Floods some windows, and says whether more are waiting. In all, time O(cells taken).
  bool fill_some();

 private:
  void spill(TileIndex window, TileIndex tile, Tile cells);

  Field& field_;
  Ledger& ledger_;
  PlayerIndex player_ = kNobody;
  std::int64_t round_ = 0;
  // Windows here do not overlap, and are known by their north-west tiles.
  ZeroedArray<Tile> seeds_;            // free cells next to the player's, in windows that wait
  ZeroedArray<std::uint8_t> waiting_;  // by window / 2
  std::vector<TileIndex> queue_;
  std::vector<TileIndex> batch_;
};

}  // namespace floodfront::expansion
