// The sources of a game that is being put together, and where each came from.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "jobs/sources/point_placer.hpp"

namespace floodfront {

/// Images come first, then points, and `settle` last. The sources go straight into the loaded game.
class SourceList {
 public:
  SourceList(const GameRecipe& recipe, LoadedGame& loaded, const Warn& warn)
      : recipe_(recipe), loaded_(loaded), game_(loaded.game), warn_(warn) {}

  void add_image(const std::string& file, std::vector<Source> runs);

  /// Keeps a reference to the table. Rows without a player are numbered after the largest label.
  void add_points(Table& table);

  /// Refuses the sources on walls, or does as the recipe says. With `is_mask`, the map may be the wrong way
  /// round.
  void settle(bool is_mask);

 private:
  /// The sources from `first` on are an image's, or one for each row of a table.
  struct SourceBatch {
    std::size_t first = 0;
    std::string file{};
    const Table* table = nullptr;
    std::optional<PointPlacer> placer{};
  };

  [[nodiscard]] const SourceBatch& batch_of(std::size_t source) const;
  [[nodiscard]] std::string position_on_wall(std::size_t source) const;
  void refuse_walled(bool is_mask) const;
  void refuse_conflicts(const SourceBatch& batch) const;

  const GameRecipe& recipe_;
  LoadedGame& loaded_;
  Game& game_;
  const Warn& warn_;
  std::deque<SourceBatch> batches_;
  std::size_t points_ = 0;
};

}  // namespace floodfront
