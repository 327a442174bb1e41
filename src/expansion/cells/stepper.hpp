// The steps of a breadth-first search, and the record of what they take.
#pragma once

#include <span>
#include <vector>

#include "expansion/cells/field.hpp"

namespace floodfront::expansion {

/// The cells that were taken last, by one player, or by several with speed 1 who step together. Older cells
/// have no free neighbour left.
struct Front {
  RawVector<Cell> cells{};  ///< in turn order
  std::int64_t speed = 1;
  std::int64_t steps = 0;  ///< taken so far
};

class CellStepper {
 public:
  explicit CellStepper(const Request& request);

  [[nodiscard]] const Field& field() const { return field_; }

  /// Takes the sources, and returns those that may move, in turn order. Throws Error if two players share a
  /// cell.
  [[nodiscard]] RawVector<Cell> place_sources();

  /// Takes `steps` steps, or fewer if the front dies out. Time O(cells taken + cells in the front).
  void advance(Front& front, std::int64_t steps) { (this->*advance_)(front, front.steps + steps, {}); }

  /// Takes one step, in which `entering`, in turn order, claim their cells from outside the map.
  void admit(Front& front, std::span<const Cell> entering) {
    (this->*advance_)(front, front.steps + 1, entering);
  }

  [[nodiscard]] Outcome outcome() && { return request_.outcome(std::move(counts_), last_round_); }

 private:
  template <Neighbours kNeighbours, bool kWraps>
  void advance_to(Front& front, std::int64_t end, std::span<const Cell> entering);
  std::span<Cell> take_neutral(std::span<Cell> claims);
  Cell run_along_corridor(Front& front, Cell cell, std::int64_t end);
  void note(std::span<const Cell> taken, std::int64_t step, std::int64_t speed);
  void record(std::span<const Cell> taken, std::int64_t step, std::int64_t speed, int steps_apart);

  const Request& request_;
  Field field_;
  void (CellStepper::*advance_)(Front&, std::int64_t, std::span<const Cell>);
  bool records_cells_;
  std::array<RawVector<Cell>, 2> buffers_;  // steps write to each in turn
  RawVector<Cell> spare_;
  std::vector<std::int64_t> counts_;
  std::int64_t last_round_ = 0;
  std::int64_t taken_ = 0;
  std::int64_t taken_at_report_ = 0;
};

}  // namespace floodfront::expansion
