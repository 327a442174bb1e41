#include "minesweeper/chords/search.hpp"

#include <algorithm>

namespace floodfront::chords {
namespace {

class PlanBuilder {
 public:
  PlanBuilder(const BorderedCells& cells, std::span<const int> chords)
      : cells_(cells), chosen_(cells.size()), done_(cells.size()) {
    for (const int cell : chords) chosen_[cell] = true;
    plan_.reserve(cells.bbbv);
  }

  // One click starts a group of chords, since each chord opens those that it is joined to.
  std::vector<Click> play() {
    for (int cell = 0; cell < cells_.size(); ++cell) {
      if (chosen_[cell]) click(cell);
      while (!ready_.empty()) {
        const int next = ready_.back();
        ready_.pop_back();
        chord(next);
      }
    }
    for (int opening = 0; opening < cells_.revealed.size(); ++opening) click(cells_.revealed[opening][0]);
    for (int cell = 0; cell < cells_.size(); ++cell)
      if (cells_.kind[cell] == CellKind::kLone) click(cell);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] bool is_covered(int cell) const {
    return cells_.kind[cell] >= CellKind::kZero && !done_[cell];
  }

  void click(int cell) {
    if (done_[cell]) return;
    plan_.push_back({Action::kOpen, cells_.point(cell)});
    open(cell);
  }

  void chord(int cell) {
    if (std::ranges::none_of(cells_.steps, [&](int step) { return is_covered(cell + step); })) return;
    for (const int step : cells_.steps) {
      const int near = cell + step;
      if (is_covered(near)) open(near);
      if (cells_.kind[near] != CellKind::kMine || done_[near]) continue;
      done_[near] = true;
      plan_.push_back({Action::kFlag, cells_.point(near)});
    }
    plan_.push_back({Action::kChord, cells_.point(cell)});
  }

  void open(int cell) {
    if (cells_.kind[cell] != CellKind::kZero) return reveal(cell);
    for (const int revealed : cells_.revealed[cells_.openings[cell][0]]) reveal(revealed);
  }

  void reveal(int cell) {
    if (chosen_[cell] && !done_[cell]) ready_.push_back(cell);
    done_[cell] = true;
  }

  const BorderedCells& cells_;
  std::vector<std::uint8_t> chosen_;
  std::vector<std::uint8_t> done_;  // open or flagged
  std::vector<int> ready_;          // open, and yet to be chorded
  std::vector<Click> plan_;
};

}  // namespace

std::vector<Click> plan_of(const BorderedCells& cells, std::span<const int> chords) {
  return PlanBuilder(cells, chords).play();
}

}  // namespace floodfront::chords
