// A sweep's states multiply with each live item, so an order is judged by its load: the sum, over its
// cuts, of an exponential of the cut's width. Straight sweeps in several directions are the first
// guesses, and moving one chord at a time bends them around the wide places.
#include "minesweeper/chords/order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace floodfront::chords {
namespace {

constexpr int kWidest = 1023;

int weight_of(Item kind) { return kind == Item::kMine ? 3 : kind == Item::kLone ? 3 : 5; }

/// Products alone, unlike std::pow, round alike on every platform.
double load_of(int width) {
  static const auto loads = [] {
    std::array<double, kWidest + 1> table{1};
    for (int i = 1; i <= kWidest; ++i) table[i] = table[i - 1] * (1 + 10 * .01);
    return table;
  }();
  return loads[std::min(width, kWidest)];
}

class Order {
 public:
  /// Sorted along the direction (dx, dy), and then across it.
  Order(const Problem& problem, int dx, int dy)
      : problem_(&problem), chords_(problem.size()), places_(problem.size()), widths_(problem.size() + 1) {
    std::vector<std::pair<std::int64_t, int>> keys;
    keys.reserve(problem.size());
    for (const auto [x, y] : problem.spots)
      keys.emplace_back((dx * x + dy * y) * (std::int64_t{1} << 32) + dx * y - dy * x, keys.size());
    std::ranges::sort(keys);
    for (int place = 0; place < problem.size(); ++place) {
      chords_[place] = keys[place].second;
      places_[chords_[place]] = place;
    }
    for (int item = 0; item < problem.item_count(); ++item) {
      const auto [first, last] = span_of(item, -1);
      widths_[first + 1] += weight_of(problem.kinds[item]);
      widths_[last + 1] -= weight_of(problem.kinds[item]);
    }
    std::partial_sum(widths_.begin(), widths_.end(), widths_.begin());
  }

  [[nodiscard]] double load() const {
    double total = 0;
    for (const int width : widths_) total += load_of(width);
    return total;
  }

  [[nodiscard]] const std::vector<int>& chords() const { return chords_; }

  void improve(Budget& budget) {
    for (const int chord : std::vector(chords_)) {
      budget.spend(4);
      move_to_best_place(chord);
    }
  }

 private:
  /// The first and last place of the item's users other than `ignored`.
  [[nodiscard]] std::pair<int, int> span_of(int item, int ignored) const {
    int first = problem_->size();
    int last = -1;
    for (const int user : problem_->users[item]) {
      if (user == ignored) continue;
      first = std::min(first, places_[user]);
      last = std::max(last, places_[user]);
    }
    return {first, last};
  }

  void move_to_best_place(int chord) {
    const int reach = 48;
    const int from = places_[chord];
    const int low = std::max(from - reach, 0);
    const int high = std::min(from + reach, problem_->size() - 1);
    // rise[cut - low]: how much wider a cut is with the chord before it than with the chord after it.
    std::array<int, 1024> rise;
    std::fill_n(rise.begin(), high - low + 3, 0);
    for (const int item : problem_->items[chord]) {
      const auto [first, last] = span_of(item, chord);
      if (last < 0) continue;
      const int weight = weight_of(problem_->kinds[item]);
      rise[0] += weight;
      rise[std::clamp(first + 1 - low, 0, high - low + 2)] -= weight;
      rise[std::clamp(last + 1 - low, 0, high - low + 2)] -= weight;
    }
    std::partial_sum(rise.begin(), rise.begin() + high - low + 2, rise.begin());

    int best = from;
    double best_change = 0;
    double change = 0;
    for (int to = from + 1; to <= high; ++to) {
      change += load_of(widths_[to + 1] - rise[to + 1 - low]) - load_of(widths_[to]);
      if (change <= best_change) best_change = change, best = to;
    }
    change = 0;
    for (int to = from - 1; to >= low; --to) {
      change += load_of(widths_[to] + rise[to - low]) - load_of(widths_[to + 1]);
      if (change <= best_change) best_change = change, best = to;
    }
    for (int place = from; place < best; ++place) {
      widths_[place + 1] = widths_[place + 2] - rise[place + 2 - low];
      put(chords_[place + 1], place);
    }
    for (int place = from; place > best; --place) {
      widths_[place] = widths_[place - 1] + rise[place - 1 - low];
      put(chords_[place - 1], place);
    }
    put(chord, best);
  }

  void put(int chord, int place) {
    chords_[place] = chord;
    places_[chord] = place;
  }

  const Problem* problem_;
  std::vector<int> chords_;
  std::vector<int> places_;
  std::vector<int> widths_;  // of the cut before each place
};

}  // namespace

std::vector<int> narrow_order(const Problem& problem, Budget& budget) {
  constexpr std::array<std::pair<int, int>, 8> kDirections{
      {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}};
  std::vector<Order> orders;
  for (const auto& [dx, dy] : std::span(kDirections).first(4)) {
    budget.spend(problem.size());
    orders.emplace_back(problem, dx, dy);
    for (int pass = 0; pass < 1; ++pass) orders.back().improve(budget);
  }
  Order& best = *std::ranges::min_element(orders, {}, &Order::load);
  for (int pass = 0; pass < 3; ++pass) best.improve(budget);
  return best.chords();
}

}  // namespace floodfront::chords
