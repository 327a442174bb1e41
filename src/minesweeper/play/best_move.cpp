#include "minesweeper/play/best_move.hpp"

#include <algorithm>
#include <vector>

namespace floodfront {
namespace {

/// Whether a wrong flag keeps a click from doing all that it does in the remainder.
bool is_hindered(GameState state, const BestMove& move) {
  const BorderedCells& cells = state.cells();
  const auto beside_wrong_flag = [&](int cell) {
    return std::ranges::any_of(cells.steps, [&](int step) { return state.is_wrong_flag(cell + step); });
  };
  const int target = cells.at(move.cell);
  if (move.effect == Effect::kFlag || move.effect == Effect::kUnflag) return false;
  if (move.effect == Effect::kChord ? beside_wrong_flag(target) : state.is_wrong_flag(target)) return true;
  state.play(move.effect == Effect::kChord ? Action::kChord : Action::kOpen, target);
  return std::ranges::any_of(state.changes(), [&](GameState::Change change) {
    return cells.kind[change.cell] == CellKind::kZero && beside_wrong_flag(change.cell);
  });
}

}  // namespace

// Any click of a shortest plan that can be made now may come first, since none spoils another.
BestMove nearest_best_move(const GameState& state, std::span<const Click> plan, Point near) {
  const BorderedCells& cells = state.cells();
  std::vector<BestMove> moves;
  for (int cell = 0; state.wrong_flags() > 0 && cell < cells.size(); ++cell)
    if (state.is_wrong_flag(cell)) moves.push_back({Effect::kUnflag, cells.point(cell)});
  for (const auto& [action, point] : plan) {
    const int cell = cells.at(point);
    const auto is_open_number = [&](int step) {
      return cells.is_number(cell + step) && state.face(cell + step) == Face::kOpen;
    };
    if (action == Action::kOpen) moves.push_back({Effect::kOpen, point});
    if (action == Action::kChord && state.can_chord(cell)) moves.push_back({Effect::kChord, point});
    if (action == Action::kFlag && std::ranges::any_of(cells.steps, is_open_number))
      moves.push_back({Effect::kFlag, point});
  }
  const auto distance = [&](const BestMove& move) {
    return (move.cell.x - near.x) * (move.cell.x - near.x) + (move.cell.y - near.y) * (move.cell.y - near.y);
  };
  // An unflag always passes, and without wrong flags so does the plan's first click.
  while (true) {
    const auto nearest = std::ranges::min_element(moves, {}, distance);
    if (state.wrong_flags() == 0 || !is_hindered(state, *nearest)) return *nearest;
    moves.erase(nearest);
  }
}

}  // namespace floodfront
