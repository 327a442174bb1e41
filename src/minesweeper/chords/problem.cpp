#include "minesweeper/chords/problem.hpp"

#include <algorithm>

#include "minesweeper/disjoint_sets.hpp"

namespace floodfront::chords {

Problem problem_of(const BorderedCells& cells, Budget& budget) {
  Problem problem;
  const int open_cells = cells.revealed.size();
  problem.kinds.assign(open_cells + 1, Item::kOpening);
  std::vector<int> chord_at(cells.size());
  std::vector<int> item_at(cells.size(), -1);
  for (int y = 0; y < cells.height; ++y)
    for (int x = 0; x < cells.width; ++x) {
      budget.spend();
      const int cell = cells.at(x, y);
      chord_at[cell] = problem.size();
      if (cells.is_number(cell)) problem.spots.push_back({x, y});
      if (cells.kind[cell] != CellKind::kMine && cells.kind[cell] != CellKind::kLone) continue;
      item_at[cell] = problem.item_count();
      problem.kinds.push_back(cells.kind[cell] == CellKind::kMine ? Item::kMine : Item::kLone);
    }

  problem.items.reserve(problem.spots.size(), 9 * problem.spots.size());
  problem.neighbours.reserve(problem.spots.size(), 7 * problem.spots.size());
  for (const Location spot : problem.spots) {
    budget.spend();
    const int cell = cells.at(spot.x, spot.y);
    const auto openings = cells.openings[cell];
    for (const int opening : openings) problem.items.add(opening);
    const bool open = cells.kind[cell] == CellKind::kOpen;
    if (open) problem.items.add(open_cells);
    if (item_at[cell] >= 0) problem.items.add(item_at[cell]);
    for (const int step : cells.steps) {
      const int near = cell + step;
      if (item_at[near] >= 0) problem.items.add(item_at[near]);
      if (open && cells.kind[near] == CellKind::kOpen) continue;
      if (cells.is_number(near) &&
          std::ranges::find_first_of(openings, cells.openings[near]) == openings.end())
        problem.neighbours.add(chord_at[near]);
    }
    problem.items.end_list();
    problem.neighbours.end_list();
  }
  problem.users = problem.items.transposed(problem.item_count(), budget);
  return problem;
}

int saving_of(const Problem& problem, const Choice& choice, Budget& budget) {
  DisjointSets<int> groups(problem.size());
  std::vector<int> first_user(problem.item_count(), -1);
  int saving = 0;
  for (int chord = 0; chord < problem.size(); ++chord) {
    budget.spend();
    if (!choice[chord]) continue;
    saving -= 2;  // the chord, and a group of its own until it joins another
    for (const int near : problem.neighbours[chord]) saving += choice[near] && groups.unite(chord, near);
    for (const int item : problem.items[chord]) {
      if (first_user[item] < 0) {
        first_user[item] = chord;
        saving += problem.kinds[item] == Item::kMine ? -1 : 1;
      } else if (problem.kinds[item] == Item::kOpening) {
        saving += groups.unite(chord, first_user[item]);
      }
    }
  }
  return saving;
}

template <class ItemsOf>
Problem Cutter::cut_with(std::span<const int> chords, ItemsOf items_of) {
  Problem part;
  part.spots.reserve(chords.size());
  part.items.reserve(chords.size(), 9 * chords.size());
  part.neighbours.reserve(chords.size(), 7 * chords.size());
  budget_.pass(static_cast<int>(chords.size()), [&](int id) {
    chord_ids_[chords[id]] = id;
    part.spots.push_back(whole_.spots[chords[id]]);
  });
  for (const int chord : chords) {
    budget_.spend();
    for (const int item : items_of(chord)) {
      if (item_ids_[item] < 0) {
        item_ids_[item] = part.item_count();
        part.kinds.push_back(item < whole_.item_count() ? whole_.kinds[item] : Item::kOpening);
      }
      part.items.add(item_ids_[item]);
    }
    for (const int near : whole_.neighbours[chord])
      if (chord_ids_[near] >= 0) part.neighbours.add(chord_ids_[near]);
    part.items.end_list();
    part.neighbours.end_list();
  }
  budget_.pass(part.size(), [&](int id) {
    for (const int item : items_of(chords[id])) item_ids_[item] = -1;
    chord_ids_[chords[id]] = -1;
  });
  part.users = part.items.transposed(part.item_count(), budget_);
  return part;
}

Problem Cutter::cut(std::span<const int> chords) {
  return cut_with(chords, [&](int chord) { return whole_.items[chord]; });
}

Problem Cutter::cut(std::span<const int> chords, const Lists& items) {
  return cut_with(chords, [&](int chord) { return items[chord_ids_[chord]]; });
}

}  // namespace floodfront::chords
