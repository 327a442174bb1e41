// Finding the cell of a map on which a point of a table lies.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "jobs/load_game.hpp"

namespace floodfront {

class PointPlacer {
 public:
  /// Throws Error, or warns, if the table's header, the recipe and the map disagree about the units.
  PointPlacer(const Table& table, const GameRecipe& recipe, const LoadedGame& loaded, const Warn& warn);

  /// The cell of the table's row at an index; nothing if that is outside the map.
  [[nodiscard]] std::optional<Point> cell_of(std::size_t index) const;

  [[noreturn]] void refuse_outside(std::size_t index) const;

  /// "x=3, y=4", with the pixel too for a point in map units.
  [[nodiscard]] std::string describe(std::size_t index) const;

 private:
  void check_units(const Warn& warn) const;
  void check_map_units(const Warn& warn) const;
  void check_projection(const Warn& warn) const;
  [[nodiscard]] std::array<double, 3> floored(std::size_t index) const;
  [[nodiscard]] std::string extent() const;

  const Table& table_;
  const GameRecipe& recipe_;
  const Placement& placement_;
  Position size_;
  bool in_map_units_;
};

}  // namespace floodfront
