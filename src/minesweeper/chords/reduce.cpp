// Each rule drops one chord and keeps the best saving as it is, so rules can follow one another freely.
#include "minesweeper/chords/reduce.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/bits.hpp"

namespace floodfront::chords {
namespace {

// A chord's surroundings as bits: one for each of its items, and above them one for each neighbour.
using Local = std::uint32_t;
constexpr int kFirstNeighbourBit = 24;

class Reducer {
 public:
  Reducer(const Problem& problem, Budget& budget)
      : problem_(problem),
        budget_(budget),
        alive_(problem.size(), true),
        stale_(problem.size(), true),
        users_left_(problem.item_count()),
        item_bits_(problem.item_count()),
        chord_bits_(problem.size()) {
    for (int item = 0; item < problem.item_count(); ++item)
      users_left_[item] = static_cast<int>(problem.users[item].size());
  }

  std::vector<int> run() {
    // A pass takes only the stale chords: drops can run along a whole row against the order, one a pass.
    std::vector<int> pass(problem_.size());
    for (std::iota(pass.begin(), pass.end(), 0); !pass.empty(); pass = std::exchange(next_pass_, {})) {
      for (const int chord : pass) {
        budget_.spend(4);
        stale_[chord] = false;
        look_at(chord);
        const bool needless = never_pays() || has_replacement(chord);
        look_away(chord);
        if (needless) drop(chord);
      }
    }
    std::vector<int> useful;
    for (int chord = 0; chord < problem_.size(); ++chord)
      if (alive_[chord]) useful.push_back(chord);
    return useful;
  }

 private:
  /// How another chord relates to the one in view.
  struct Relation {
    Local covered = 0;  // the items that it hits too, and the neighbours that it is or is joined to
    int other_mines = 0;
  };

  void look_at(int chord) {
    units_ = own_mines_ = neighbours_ = 0;
    Local bit = 1;
    for (const int item : problem_.items[chord]) {
      item_bits_[item] = bit;
      if (problem_.kinds[item] != Item::kMine) units_ |= bit;
      if (problem_.kinds[item] == Item::kMine && users_left_[item] == 1) own_mines_ |= bit;
      bit <<= 1;
    }
    bit = Local{1} << kFirstNeighbourBit;
    for (const int near : problem_.neighbours[chord]) {
      if (!alive_[near]) continue;
      chord_bits_[near] = bit;
      neighbours_ |= bit;
      // Whoever hits one of the neighbour's openings is joined to it.
      for (const int item : problem_.items[near])
        if (problem_.kinds[item] == Item::kOpening) item_bits_[item] |= bit;
      bit <<= 1;
    }
    for (const int near : problem_.neighbours[chord])
      if (alive_[near]) covered_by_[std::countr_zero(chord_bits_[near])] = relation_of(near).covered;
  }

  void look_away(int chord) {
    for (const int item : problem_.items[chord]) item_bits_[item] = 0;
    for (const int near : problem_.neighbours[chord]) {
      chord_bits_[near] = 0;
      for (const int item : problem_.items[near]) item_bits_[item] = 0;
    }
  }

  [[nodiscard]] Relation relation_of(int other) const {
    Relation relation{.covered = chord_bits_[other]};
    for (const int item : problem_.items[other]) {
      relation.covered |= item_bits_[item];
      relation.other_mines += problem_.kinds[item] == Item::kMine && item_bits_[item] == 0;
    }
    for (const int near : problem_.neighbours[other]) relation.covered |= chord_bits_[near];
    return relation;
  }

  /// Whether the bits of `open` can be worth more than `limit`. A unit is worth 1, and so is a played
  /// neighbour, which takes with it the units that it hits and the neighbours in its group.
  [[nodiscard]] bool can_exceed(Local open, int limit) const {
    if (count_few(open & units_) > limit) return true;
    if (count_few(open) <= limit) return false;
    for (Local left = open & neighbours_; left != 0; left &= left - 1) {
      if (can_exceed(open & ~covered_by_[std::countr_zero(left)], limit - 1)) return true;
      open &= ~(left & -left);
    }
    return false;
  }

  // Adding the chord to any choice costs 2 (itself and a group) and the mines that only it hits. It
  // earns at most 1 for each opening (as a new unit or as a group to join), 1 for each lone cell that
  // is not yet hit, and 1 for each other group among its neighbours.
  [[nodiscard]] bool never_pays() const {
    return !can_exceed(units_ | neighbours_, 2 + count_few(own_mines_));
  }

  // Swap the chord for a rival that is joined to all its neighbours. That wins the mines that only the
  // chord hits. It loses at most the mines that only the rival hits, and 1 for each unit that the rival
  // misses: a missed opening either stays shut or splits one group off. If the rival is played already,
  // dropping the chord is better still.
  [[nodiscard]] bool replaces(int rival, int chord) const {
    if (rival == chord || !alive_[rival]) return false;
    const auto [covered, other_mines] = relation_of(rival);
    return (neighbours_ & ~covered) == 0 &&
           other_mines + count_few(units_ & ~covered) <= count_few(own_mines_);
  }

  // A rival nearly always shares a mine with the chord, and the rarest lone cell if there is one.
  [[nodiscard]] bool has_replacement(int chord) const {
    const auto has_rival = [&](int item) {
      return std::ranges::any_of(problem_.users[item], [&](int rival) { return replaces(rival, chord); });
    };
    int rarest = -1;
    for (const int item : problem_.items[chord])
      if (problem_.kinds[item] == Item::kLone && (rarest < 0 || users_left_[item] < users_left_[rarest]))
        rarest = item;
    if (rarest >= 0 && own_mines_ == 0) return has_rival(rarest);
    return std::ranges::any_of(problem_.items[chord], [&](int item) {
      return problem_.kinds[item] != Item::kOpening && has_rival(item);
    });
  }

  void drop(int chord) {
    alive_[chord] = false;
    for (const int near : problem_.neighbours[chord]) make_stale(near);
    for (const int item : problem_.items[chord])
      if (--users_left_[item] == 1)
        for (const int user : problem_.users[item]) make_stale(user);
  }

  void make_stale(int chord) {
    if (alive_[chord] && !std::exchange(stale_[chord], true)) next_pass_.push_back(chord);
  }

  const Problem& problem_;
  Budget& budget_;
  std::vector<std::uint8_t> alive_;
  std::vector<std::uint8_t> stale_;  // whether a rule may apply that did not at the last look
  std::vector<int> next_pass_;       // the stale chords that this pass does not have ahead of it
  std::vector<int> users_left_;

  // The chord in view.
  std::vector<Local> item_bits_;
  std::vector<Local> chord_bits_;
  std::array<Local, 32> covered_by_{};  // for each neighbour's bit
  Local own_mines_ = 0;
  Local units_ = 0;
  Local neighbours_ = 0;
};

}  // namespace

std::vector<int> useful_chords(const Problem& problem, Budget& budget) {
  return Reducer(problem, budget).run();
}

}  // namespace floodfront::chords
