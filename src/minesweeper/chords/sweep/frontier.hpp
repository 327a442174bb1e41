// The border between the chords that a sweep has decided and those ahead of it, in two words of bits.
//
// An item is live while it has users on both sides, and holds a bit of the first word meanwhile.
// The second word is of moves: the chords ahead that hit a live item or have a neighbour behind. The
// rim of an opening can be long, so its chords share one bit until they need bits of their own.
#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"
#include "minesweeper/chords/problem.hpp"

namespace floodfront::chords {

/// What deciding one chord does to the frontier, in the order of these fields.
struct Step {
  /// Moves that leave the shared bit of a rim for bits of their own.
  struct Parting {
    Word rim;
    Word moves;
  };

  std::vector<Parting> partings;
  Word new_units = 0;    ///< the units that become live
  Word self = 0;         ///< the chord's own move
  Word joined = 0;       ///< the moves that it is joined to
  Word mines = 0;        ///< that it hits
  Word units = 0;        ///< that it hits
  Word ended_items = 0;  ///< bits that fall free
  Word ended_moves = 0;
};

class Frontier {
 public:
  explicit Frontier(const Problem& problem);

  /// Passes the next chord. Returns null if the frontier outgrows its words.
  [[nodiscard]] const Step* advance();

  [[nodiscard]] Word items() const { return live_items_; }
  [[nodiscard]] Word moves() const { return live_moves_; }

  /// The moves that hit the item at `bit`.
  [[nodiscard]] Word users(int bit) const { return items_[item_at_[bit]].users; }

  /// The move at `bit`, and those that are joined to it.
  [[nodiscard]] Word joined(int bit) const;

 private:
  struct ItemState {
    Word bit = 0;
    Word users = 0;
    Word rim = 0;     // a live opening's shared move
    int sharers = 0;  // the chords that `rim` stands for
  };

  Word take_bit(Word& live);
  void wake_item(int item);
  void wake_chord(int chord);
  void retire(int chord);

  const Problem& problem_;
  int next_ = 0;
  bool overflowed_ = false;
  Step step_;
  Word live_items_ = 0;
  Word live_moves_ = 0;
  std::vector<ItemState> items_;
  std::vector<Word> move_of_;  // each chord's own bit, or 0
  std::array<int, kWordBits + 1> item_at_{};
  std::array<int, kWordBits + 1> chord_at_{};  // or, for a rim, ~opening
};

}  // namespace floodfront::chords
