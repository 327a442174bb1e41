#include "minesweeper/chords/sweep/first_orders.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace floodfront::chords {
namespace {

class GreedyOrder {
 public:
  GreedyOrder(const Problem& problem, Budget& budget)
      : problem_(problem), budget_(budget), placed_(problem.size()), items_(problem.item_count()) {
    order_.reserve(problem.size());
    budget.pass(problem.item_count(), [&](int item) {
      items_[item].users = items_[item].users_left = static_cast<int>(problem.users[item].size());
    });
  }

  std::optional<std::vector<int>> from(std::span<const int> start, int widest) {
    for (const int chord : start) place(chord);
    for (int unplaced = 0; std::ssize(order_) < problem_.size();) {
      std::erase_if(live_, [&](int item) { return items_[item].users_left == 0; });
      if (std::ssize(live_) > widest) return std::nullopt;
      budget_.spend();
      if (live_.empty()) {
        while (placed_[unplaced]) ++unplaced;
        place(unplaced);
      } else if (const int item = cheapest_item(); item >= 0) {
        for (const int user : problem_.users[item]) place(user);
      } else {
        // Only long rims are left. The newest leads on to the nearest cluster.
        ItemProgress& rim = items_[live_.back()];
        place(problem_.users[live_.back()][rim.next_user++]);
      }
    }
    return std::move(order_);
  }

 private:
  static constexpr int kLongRim = 10;
  static constexpr int kUnknown = std::numeric_limits<int>::min();

  struct ItemProgress {
    int users = 0;
    int users_left = 0;
    int next_user = 0;
    int widening = kUnknown;  // of the cut, if the users that are left came next; may lag a little
  };

  void place(int chord) {
    if (placed_[chord]) return;
    budget_.spend();
    placed_[chord] = true;
    order_.push_back(chord);
    for (const int item : problem_.items[chord]) {
      ItemProgress& state = items_[item];
      state.widening = kUnknown;
      const bool fresh = state.users_left-- == state.users;
      if (fresh) live_.push_back(item);
      if (state.users >= kLongRim || !fresh) continue;
      for (const int user : problem_.users[item])
        if (!placed_[user])
          for (const int other : problem_.items[user]) items_[other].widening = kUnknown;
    }
  }

  /// The oldest of the items whose users would widen the cut the least, or -1.
  int cheapest_item() {
    int cheapest = -1;
    int least = std::numeric_limits<int>::max();
    for (const int item : live_) {
      ItemProgress& state = items_[item];
      if (state.users >= kLongRim) continue;
      if (state.widening == kUnknown) state.widening = widening_by(item);
      cheapest = state.widening < least ? item : cheapest;
      least = std::min(least, state.widening);
    }
    return cheapest;
  }

  int widening_by(int item) {
    int widening = 0;
    trial_.clear();
    for (const int user : problem_.users[item]) {
      if (placed_[user]) continue;
      for (const int other : problem_.items[user]) {
        ItemProgress& state = items_[other];
        widening += state.users_left == state.users;
        widening -= --state.users_left == 0;
      }
      trial_.push_back(user);
    }
    for (const int user : trial_)
      for (const int other : problem_.items[user]) ++items_[other].users_left;
    return widening;
  }

  const Problem& problem_;
  Budget& budget_;
  std::vector<int> order_;
  Choice placed_;
  std::vector<ItemProgress> items_;
  std::vector<int> live_;  // oldest first
  std::vector<int> trial_;
};

}  // namespace

std::vector<int> straight_order(const Problem& problem, int Location::* first, int Location::* second,
                                Budget& budget) {
  std::vector<int> order(problem.size());
  std::iota(order.begin(), order.end(), 0);
  const auto key = [&](int chord) {
    return std::int64_t{problem.spots[chord].*first} << 32 | problem.spots[chord].*second;
  };
  const auto before = [&](int a, int b) { return key(a) < key(b); };
  if (!std::ranges::is_sorted(order, before)) budget.sort(order, before);
  return order;
}

std::optional<std::vector<int>> grown_order(const Problem& problem, std::span<const int> start, int widest,
                                            Budget& budget) {
  return GreedyOrder(problem, budget).from(start, widest);
}

}  // namespace floodfront::chords
