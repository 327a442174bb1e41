#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "base/memory.hpp"
#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// The tiles that wait for a visit, by time. One that is brought forward leaves its old entry to be skipped.
class Agenda {
 public:
  /// For the tiles from `first` up to `end`.
  Agenda(TileIndex first, TileIndex end) : first_(first), due_(end - first) {}

  [[nodiscard]] bool covers(TileIndex tile) const { return tile - first_ < due_.size(); }
  [[nodiscard]] bool empty() const { return by_time_.empty(); }

  /// The time is 1 or more.
  void add(TileIndex tile, double time) {
    double& due = due_[tile - first_];
    if (due != 0 && due <= time) return;
    due = time;
    by_time_[time].push_back(tile);
  }

  /// Up to `most` tiles of the soonest time, perhaps none. Each counts as waiting until it is crossed off.
  std::vector<TileIndex> take_soonest(std::size_t most) {
    auto& [time, entries] = *by_time_.begin();
    std::vector<TileIndex> tiles(entries.end() - std::min(most, entries.size()), entries.end());
    entries.resize(entries.size() - tiles.size());
    std::erase_if(tiles, [&, now = time](TileIndex tile) { return due_[tile - first_] != now; });
    if (entries.empty()) by_time_.erase(by_time_.begin());
    return tiles;
  }

  /// Returns whether the tile was waiting. One that is listed twice for the same time waits only once.
  bool cross_off(TileIndex tile) { return std::exchange(due_[tile - first_], 0) != 0; }

 private:
  TileIndex first_;
  ZeroedArray<double> due_;  // 0 for a tile that does not wait
  std::map<double, std::vector<TileIndex>> by_time_;
};

}  // namespace floodfront::expansion
