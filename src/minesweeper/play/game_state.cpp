#include "minesweeper/play/game_state.hpp"

#include <algorithm>
#include <utility>

namespace floodfront {

GameState::GameState(const BorderedCells& cells)
    : cells_(&cells), faces_(cells.size(), Face::kOpen), zeros_left_(cells.revealed.size()) {
  for (int cell = 0; cell < cells.size(); ++cell) {
    const CellKind kind = cells.kind[cell];
    if (kind == CellKind::kBorder || kind == CellKind::kOpen) continue;
    faces_[cell] = Face::kCovered;
    safe_left_ += kind != CellKind::kMine;
    if (kind == CellKind::kZero) ++zeros_left_[cells.openings[cell][0]];
  }
}

Effect GameState::play(Action action, int cell) {
  changes_.clear();
  if (action == Action::kFlag) return mark(cell);
  if (action == Action::kOpen) flood(cell, 0);
  if (action == Action::kChord && can_chord(cell))
    for (const int step : cells_->steps) flood(cell + step, 1);
  if (lost_) return Effect::kMine;
  if (action == Action::kOpen) return changes_.empty() ? Effect::kIdleOpen : Effect::kOpen;
  return changes_.empty() ? Effect::kIdleChord : Effect::kChord;
}

bool GameState::can_chord(int cell) const {
  if (faces_[cell] != Face::kOpen || cells_->kind[cell] == CellKind::kBorder) return false;
  int missing = 0;
  for (const int step : cells_->steps) missing += is_mine(cell + step) - (faces_[cell + step] == Face::kFlag);
  return missing == 0;
}

GameResult GameState::result() const {
  if (lost_) return GameResult::kLost;
  return safe_left_ == 0 ? GameResult::kWon : GameResult::kUnfinished;
}

Effect GameState::mark(int cell) {
  const Face before = faces_[cell];
  if (before == Face::kOpen) return Effect::kIdleFlag;
  Face after = before == Face::kCovered ? Face::kFlag : Face::kCovered;
  if (before == Face::kFlag && questions_allowed_) after = Face::kQuestion;
  faces_[cell] = after;
  changes_.push_back({cell, 0});

  const int added = (after == Face::kFlag) - (before == Face::kFlag);
  flags_ += added;
  wrong_flags_ += is_mine(cell) ? 0 : added;
  questions_ += (after == Face::kQuestion) - (before == Face::kQuestion);
  if (added > 0) return is_mine(cell) ? Effect::kFlag : Effect::kWrongFlag;
  return added < 0 ? Effect::kUnflag : Effect::kIdleFlag;
}

// The list of changes is the flood's queue.
void GameState::flood(int first, int wave) {
  std::size_t next = changes_.size();
  for (uncover(first, wave); next < changes_.size(); ++next) {
    const Change change = changes_[next];
    if (cells_->kind[change.cell] != CellKind::kZero) continue;
    for (const int step : cells_->steps) uncover(change.cell + step, change.wave + 1);
  }
}

void GameState::uncover(int cell, int wave) {
  if (!is_covered(cell)) return;
  questions_ -= faces_[cell] == Face::kQuestion;
  faces_[cell] = Face::kOpen;
  changes_.push_back({cell, wave});
  const CellKind kind = cells_->kind[cell];
  lost_ |= kind == CellKind::kMine;
  safe_left_ -= kind != CellKind::kMine;
  if (kind == CellKind::kLone) ++solved_bbbv_;
  if (kind == CellKind::kZero && --zeros_left_[cells_->openings[cell][0]] == 0) ++solved_bbbv_;
}

// Flagged mines and open cells that are of no more use join the border. A flag may have stopped a flood,
// so the openings are found anew among the covered zeros.
BorderedCells GameState::remainder() const {
  const auto is_left = [&](int cell) { return faces_[cell] != Face::kOpen && !is_mine(cell); };
  std::vector<CellKind> kinds(faces_.size(), CellKind::kBorder);
  for (int cell = 0; cell < cells_->size(); ++cell) {
    if (is_mine(cell)) {
      if (is_covered(cell)) kinds[cell] = CellKind::kMine;
    } else if (is_left(cell)) {
      kinds[cell] = cells_->is_number(cell) ? CellKind::kLone : CellKind::kZero;
    } else if (cells_->kind[cell] != CellKind::kBorder &&
               std::ranges::any_of(cells_->steps, [&](int step) { return is_left(cell + step); })) {
      kinds[cell] = CellKind::kOpen;
    }
  }
  return {*cells_, std::move(kinds)};
}

}  // namespace floodfront
