#include "minesweeper/chords/bands/bands.hpp"

#include "minesweeper/chords/bands/band_passes.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep/order.hpp"
#include "minesweeper/chords/sweep/sweep.hpp"

namespace floodfront::chords {

Bands::Bands(const Problem& problem, int Location::* across, int thickness, bool shifted, Budget& budget) {
  const auto [first, last] = std::ranges::minmax(problem.spots, {}, across);
  const std::int64_t extent = last.*across - first.*across + 1;
  const std::int64_t count = (extent + thickness - 1) / thickness;
  for (const Location spot : problem.spots) {
    budget.spend();
    of_chord.add(
        static_cast<int>(((spot.*across - first.*across) * count + (shifted ? extent / 2 : 0)) / extent));
    of_chord.end_list();
  }
  members = of_chord.transposed(static_cast<int>(count) + shifted, budget);
}

std::optional<Solution> solve_band(const Problem& problem, std::int64_t memory_bytes, Budget& budget) {
  Solution whole{.choice = Choice(problem.size())};
  const Lists parts = independent_parts(problem, useful_chords(problem, budget), budget);
  Cutter cutter(problem, budget);
  for (int i = 0; i < parts.size(); ++i) {
    const Problem part = cutter.cut(parts[i]);
    Order order(part, budget);
    order.refine(budget);
    const std::optional<Solution> solution = sweep(part, order.chords(), memory_bytes, budget);
    if (!solution) return std::nullopt;
    whole.saving += solution->saving;
    for (int chord = 0; chord < part.size(); ++chord) whole.choice[parts[i][chord]] = solution->choice[chord];
  }
  return whole;
}

bool tighten_by_bands(const Problem& problem, int thickness, Bounds& bounds, std::int64_t memory_bytes,
                      Budget& budget) {
  const Bands rows(problem, &Location::y, thickness, false, budget);
  const Bands columns(problem, &Location::x, thickness, false, budget);
  const bool by_rows = rows.members.size() <= columns.members.size();
  const Bands& bands = by_rows ? rows : columns;
  return improve_plan(problem, bands, bounds.best, memory_bytes, budget) &&
         improve_bound(problem, bands, bounds.most_saving, memory_bytes, budget) &&
         bands.members.size() > 1 &&
         improve_plan(problem, Bands(problem, by_rows ? &Location::y : &Location::x, thickness, true, budget),
                      bounds.best, memory_bytes, budget);
}

}  // namespace floodfront::chords
