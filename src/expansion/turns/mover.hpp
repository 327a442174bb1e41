// Moves a front by whichever path is cheapest for its shape. All paths give the same result.
#pragma once

#include "expansion/turns/cell_stepper.hpp"
#include "expansion/turns/filler.hpp"
#include "expansion/turns/window_stepper.hpp"

namespace floodfront::expansion {

class Mover {
 public:
  Mover(Field& field, Ledger& ledger, const Execution& execution, int threads);

  /// Takes `steps` steps, or fewer if the front dies out, while every other front stands still.
  void advance(Front& front, std::int64_t steps);

 private:
  void choose_form(Front& front, std::int64_t steps);
  [[nodiscard]] bool order_is_free(const Front& front, std::int64_t steps) const;
  void fill(Front& front);
  void report_now_and_then();

  Ledger& ledger_;
  const Execution& execution_;
  CellStepper cells_;
  WindowStepper windows_;
  Filler filler_;
  std::int64_t free_at_start_;
  std::int64_t free_at_report_;
};

}  // namespace floodfront::expansion
