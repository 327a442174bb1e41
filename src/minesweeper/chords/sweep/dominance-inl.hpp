// Whether one state does at least as well as another in every future, that is, for every choice among
// the chords ahead.
//
// The same future changes the costs of two states alike, except for claims. A claim is a set of moves,
// and it is worth one click to its holder if the future plays any of them. An asset that only one of
// the states has is such a claim, on the item's users. Groups give claims too, see `claim_groups`.
#if defined(FLOODFRONT_CHORDS_DOMINANCE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_CHORDS_DOMINANCE_INL
#undef FLOODFRONT_CHORDS_DOMINANCE_INL
#else
#define FLOODFRONT_CHORDS_DOMINANCE_INL
#endif

#include <hwy/highway.h>

#include <array>

#include "minesweeper/chords/sweep/frontier.hpp"
#include "minesweeper/chords/sweep/state_set.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {

HWY_INLINE int count(Word bits) { return static_cast<int>(hwy::PopCount(bits)); }

class Dominance {
 public:
  Dominance(const chords::Frontier& frontier, const chords::Shapes& shapes) : shapes_(shapes) {
    for_each_bit(frontier.items(), [&](int bit) { users_[bit] = frontier.users(bit); });
    for_each_bit(frontier.moves(), [&](int bit) { joined_[bit] = frontier.joined(bit); });
  }

  /// True only if `winner` ends no worse than `loser`. May miss cases that are costly to prove.
  bool holds(const chords::State& winner, const chords::State& loser) {
    const int lead = loser.cost - winner.cost;
    if (lead < 0) return false;
    threats_.size = answers_.size = 0;
    for (Word bits = loser.assets & ~winner.assets; bits != 0; bits &= bits - 1)
      threats_.add(users_[std::countr_zero(bits)]);
    if (winner.shape != loser.shape && !claim_groups(shapes_[winner.shape], shapes_[loser.shape]))
      return false;
    if (threats_.size <= lead) return true;
    if (threats_.size > kWordBits) return false;
    for (Word bits = winner.assets & ~loser.assets; bits != 0; bits &= bits - 1)
      answers_.add(users_[std::countr_zero(bits)]);
    return !threats_exceed(lead);
  }

 private:
  static constexpr int kMostGroups = 32;
  static constexpr int kMostBranches = 64;

  struct Claims {
    void add(Word moves) { sets[size++] = moves; }

    std::array<Word, 3 * kWordBits> sets;
    int size = 0;
  };

  // A future saves a click for each link between one of its own groups and one of the state's, unless
  // the link closes a cycle. Pair each of the loser's groups with groups of the winner's, and give the
  // winner the links that it lacks: then it saves no less. So those links bound its loss, and moves
  // that are all joined to each other need only one. Treating several of the winner's groups as one
  // can only understate its saving. Using one for a second group of the loser's costs one more click,
  // if that group is reached. An unpaired group of the winner's saves a click as soon as it is reached.
  bool claim_groups(std::span<const Word> winner, std::span<const Word> loser) {
    if (winner.size() > kMostGroups || loser.size() > kMostGroups) return false;
    std::array<Word, kMostGroups> spare;
    std::array<Word, kMostGroups> wanted;
    int spares = 0;
    int wants = 0;
    auto own = winner.begin();
    for (const Word group : loser) {
      for (; own != winner.end() && *own < group; ++own) spare[spares++] = *own;
      if (own != winner.end() && *own == group) {
        ++own;
      } else {
        wanted[wants++] = group;
      }
    }
    for (; own != winner.end(); ++own) spare[spares++] = *own;

    for (const Word group : std::span(wanted).first(wants)) {
      Word lacking = group;
      for (int i = 0; i < spares; ++i) {
        if ((spare[i] & lacking) == 0 || (lacking != group && (spare[i] & ~group) != 0)) continue;
        lacking &= ~spare[i];
        spare[i] = 0;
      }
      if (lacking == group && std::ranges::any_of(winner, [&](Word used) { return (group & ~used) == 0; })) {
        threats_.add(group);
      } else {
        claim_cliques(lacking);
      }
      if (threats_.size > kWordBits) return false;
    }
    for (const Word group : std::span(spare).first(spares))
      if (group != 0) answers_.add(group);
    return true;
  }

  void claim_cliques(Word moves) {
    while (moves != 0) {
      Word clique = 0;
      for (Word open = moves; open != 0; open &= joined_[std::countr_zero(open)] & ~clique)
        clique |= open & -open;
      threats_.add(clique);
      moves &= ~clique;
    }
  }

  /// Whether some future can earn the loser more than `lead` clicks beyond what it earns the winner.
  bool threats_exceed(int lead) {
    Word answered = 0;
    for (int i = 0; i < answers_.size; ++i) answered |= answers_.sets[i];
    Word contested = 0;
    Word moves = 0;
    for (int i = 0; i < threats_.size; ++i) {
      const bool free = (threats_.sets[i] & ~answered) != 0;
      lead -= free;
      contested |= Word{!free} << i;
      moves |= free ? 0 : threats_.sets[i];
    }
    if (lead < 0) return true;
    int kept = 0;
    for (int i = 0; i < answers_.size; ++i) {
      answers_.sets[kept] = answers_.sets[i];
      kept += (answers_.sets[i] & moves) != 0;
    }
    answers_.size = kept;
    branches_ = 0;
    return search(0, moves, contested, lead);
  }

  // The future either avoids each answer in turn, and loses those moves, or pays one click for it.
  // `threats` are those that still have a move. The depth is at most that of `answers_`.
  bool search(int answer, Word moves, Word threats, int lead) {
    for (; count(threats) > lead; ++answer) {
      if (answer == answers_.size || ++branches_ > kMostBranches) return true;
      const Word avoiding = moves & ~answers_.sets[answer];
      Word left = threats;
      for (Word bits = threats; bits != 0; bits &= bits - 1)
        left ^= (threats_.sets[std::countr_zero(bits)] & avoiding) == 0 ? bits & -bits : 0;
      if (avoiding == moves) continue;
      if (search(answer + 1, avoiding, left, lead)) return true;
      ++lead;
    }
    return false;
  }

  const chords::Shapes& shapes_;
  std::array<Word, kWordBits> users_;
  std::array<Word, kWordBits> joined_;
  Claims threats_;  // the loser's
  Claims answers_;  // the winner's
  int branches_ = 0;
};

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
