// Finding the cell of a map on which a point of a table lies.
#pragma once

#include <cstdint>
#include <string>

#include "jobs/load_game.hpp"

namespace floodfront {

class PointPlacer {
 public:
  /// Throws Error, or warns, if the table's header, the recipe and the map disagree about the units.
  PointPlacer(const Table& table, const GameRecipe& recipe, const LoadedGame& loaded, const Warn& warn);

  /// Throws Error for a point outside the map.
  [[nodiscard]] Source source_of(const TableRow& row) const;

  /// "x=3, y=4", with the pixel too for a point in map units.
  [[nodiscard]] std::string describe(const TableRow& row) const;

 private:
  void check_units(const Warn& warn) const;
  void check_map_units(const Warn& warn) const;
  [[nodiscard]] Position cell_of(const TableRow& row) const;
  [[nodiscard]] std::string extent() const;

  const Table& table_;
  const GameRecipe& recipe_;
  const Placement& placement_;
  Position size_;
  bool in_map_units_;
};

}  // namespace floodfront
