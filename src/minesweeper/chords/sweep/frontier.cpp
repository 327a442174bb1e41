#include "minesweeper/chords/sweep/frontier.hpp"

namespace floodfront::chords {

Frontier::Frontier(const Problem& problem)
    : problem_(problem), items_(problem.item_count()), move_of_(problem.size()) {}

const Step* Frontier::advance() {
  const int chord = next_++;
  step_.partings.clear();
  step_.new_units = step_.mines = step_.units = step_.ended_items = step_.ended_moves = 0;
  wake_chord(chord);
  for (const int near : problem_.neighbours[chord])
    if (near > chord) wake_chord(near);
  for (const int item : problem_.items[chord]) {
    if (problem_.users[item].front() == chord) wake_item(item);
    (problem_.kinds[item] == Item::kMine ? step_.mines : step_.units) |= items_[item].bit;
  }
  if (overflowed_) return nullptr;
  step_.self = move_of_[chord];
  step_.joined = joined(std::countr_zero(step_.self));
  retire(chord);
  return &step_;
}

Word Frontier::joined(int bit) const {
  const int chord = chord_at_[bit];
  if (chord < 0) return items_[~chord].users;
  Word moves = move_of_[chord];
  for (const int near : problem_.neighbours[chord]) moves |= move_of_[near];
  for (const int item : problem_.items[chord])
    if (problem_.kinds[item] == Item::kOpening) moves |= items_[item].users;
  return moves;
}

Word Frontier::take_bit(Word& live) {
  const Word bit = ~live & (live + 1);
  live |= bit;
  overflowed_ |= bit == 0;
  return bit;
}

void Frontier::wake_item(int item) {
  ItemState& state = items_[item];
  state.bit = take_bit(live_items_);
  item_at_[std::countr_zero(state.bit)] = item;
  if (problem_.kinds[item] != Item::kMine) step_.new_units |= state.bit;

  int sharers = 0;
  for (const int user : problem_.users[item]) {
    if (move_of_[user] != 0) continue;
    if (problem_.kinds[item] != Item::kOpening) {
      wake_chord(user);
    } else {
      ++sharers;
    }
  }
  if (sharers == 0) return;
  state.sharers = sharers;
  state.rim = take_bit(live_moves_);
  state.users |= state.rim;
  chord_at_[std::countr_zero(state.rim)] = ~item;
}

void Frontier::wake_chord(int chord) {
  if (move_of_[chord] != 0) return;
  const Word move = move_of_[chord] = take_bit(live_moves_);
  chord_at_[std::countr_zero(move)] = chord;
  for (const int item : problem_.items[chord]) {
    ItemState& state = items_[item];
    state.users |= move;
    if (state.rim == 0) continue;
    if (step_.partings.empty() || step_.partings.back().rim != state.rim)
      step_.partings.push_back({state.rim, 0});
    step_.partings.back().moves |= move;
    if (--state.sharers > 0) continue;
    step_.ended_moves |= state.rim;
    state.users &= ~state.rim;
    state.rim = 0;
  }
}

void Frontier::retire(int chord) {
  for (const int item : problem_.items[chord]) {
    items_[item].users &= ~step_.self;
    if (problem_.users[item].back() == chord) step_.ended_items |= items_[item].bit;
  }
  move_of_[chord] = 0;
  step_.ended_moves |= step_.self;
  live_items_ &= ~step_.ended_items;
  live_moves_ &= ~step_.ended_moves;
}

}  // namespace floodfront::chords
