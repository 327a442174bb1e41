#include "minesweeper/chords/search.hpp"

#include <algorithm>
#include <utility>

#include "minesweeper/play/game_state.hpp"

namespace floodfront::chords {
namespace {

class PlanBuilder {
 public:
  PlanBuilder(const BorderedCells& cells, std::span<const int> chords)
      : cells_(cells), state_(cells), waiting_(cells.size()) {
    for (const int cell : chords) waiting_[cell] = cells.is_number(cell);
    for (const int cell : chords)
      if (cells.kind[cell] == CellKind::kOpen) make_ready(cell);
    plan_.reserve(cells.bbbv);
  }

  // One click starts a group of chords, since each chord opens those that it is joined to.
  std::vector<Click> play() {
    chord_all_ready();
    for (int cell = 0; cell < cells_.size(); ++cell) {
      if (!waiting_[cell]) continue;
      open(cell);
      chord_all_ready();
    }
    for (int opening = 0; opening < cells_.revealed.size(); ++opening) open(cells_.revealed[opening][0]);
    for (int cell = 0; cell < cells_.size(); ++cell)
      if (cells_.kind[cell] == CellKind::kLone) open(cell);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] bool is_left(int cell) const {
    return cells_.kind[cell] != CellKind::kMine && state_.is_covered(cell);
  }

  void click(Action action, int cell) {
    plan_.push_back({action, cells_.point(cell)});
    state_.play(action, cell);
  }

  void open(int cell) {
    if (!is_left(cell)) return;
    make_ready(cell);
    click(Action::kOpen, cell);
  }

  void chord_all_ready() {
    while (!ready_.empty()) {
      const int cell = ready_.back();
      ready_.pop_back();
      if (std::ranges::any_of(cells_.steps, [&](int step) { return is_left(cell + step); })) chord(cell);
    }
  }

  void chord(int cell) {
    for (const int step : cells_.steps) {
      const int near = cell + step;
      if (!state_.is_covered(near)) continue;
      if (cells_.kind[near] == CellKind::kMine) {
        click(Action::kFlag, near);
      } else if (cells_.kind[near] == CellKind::kZero) {
        for (const int revealed : cells_.revealed[cells_.openings[near][0]]) make_ready(revealed);
      } else {
        make_ready(near);
      }
    }
    click(Action::kChord, cell);
  }

  void make_ready(int cell) {
    if (std::exchange(waiting_[cell], false)) ready_.push_back(cell);
  }

  const BorderedCells& cells_;
  GameState state_;
  std::vector<std::uint8_t> waiting_;  // chosen, and still covered
  std::vector<int> ready_;             // open, and yet to be chorded
  std::vector<Click> plan_;
};

}  // namespace

std::vector<Click> plan_of(const BorderedCells& cells, std::span<const int> chords) {
  return PlanBuilder(cells, chords).play();
}

}  // namespace floodfront::chords
