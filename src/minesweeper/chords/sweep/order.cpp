// A sweep's states multiply with each live item, so an order's load is the sum of an exponential of
// the widths of its cuts. Moving one chord at a time bends a first guess around the wide places.
#include "minesweeper/chords/sweep/order.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/random.hpp"
#include "minesweeper/chords/sweep/first_orders.hpp"

namespace floodfront::chords {
namespace {

constexpr int kLongestMove = 24;
constexpr std::size_t kLongestRim = 64;  // that polishing takes into account
constexpr int kMostGuesses = 2000;
constexpr int kFewGuesses = 4;
constexpr int kHopelessWidth = 96;  // a sweep needs 64 or less

// Both for each chord.
constexpr double kTrivialLoad = 8;   // not worth a guess
constexpr double kLoadOfGuess = 20;  // a sweep of this load takes a few times as long as one guess

// Products alone, unlike std::pow, round alike on every platform.
constexpr auto kLoads = [] {
  std::array<double, 256> loads{1};
  for (std::size_t width = 1; width < loads.size(); ++width) loads[width] = loads[width - 1] * 1.25;
  return loads;
}();

double load_of(int width) { return kLoads[std::min<std::size_t>(width, kLoads.size() - 1)]; }

}  // namespace

Order::Order(const Problem& problem, std::vector<int> chords, Budget& budget)
    : problem_(&problem), chords_(std::move(chords)), places_(problem.size()), widths_(problem.size() + 1) {
  budget.pass(problem.size(), [&](int place) { places_[chords_[place]] = place; });
  budget.pass(problem.item_count(), [&](int item) {
    const auto [first, last] = span_of(item, -1);
    ++widths_[first + 1];
    --widths_[last + 1];
  });
  std::partial_sum(widths_.begin(), widths_.end(), widths_.begin());
}

Order::Order(const Problem& problem, Budget& budget)
    : Order(problem, straight_order(problem, &Location::y, &Location::x, budget), budget) {
  if (load() <= kTrivialLoad * problem.size()) return;
  Order by_columns(problem, straight_order(problem, &Location::x, &Location::y, budget), budget);
  if (by_columns.load() < load()) *this = std::move(by_columns);
  guess(0, kFewGuesses, budget);
}

void Order::refine(Budget& budget) {
  if (widest() > kHopelessWidth) return;
  const int guesses = guess(kFewGuesses, kMostGuesses, budget);

  for (int pass = 0; pass < guesses / 8; ++pass) polish(budget);
}

/// Makes the guesses numbered from `first` to before `last` while they pay, and returns the next number.
/// Each grows from one chord, or from an end of the best order that stops short of its widest cut.
int Order::guess(int first, int last, Budget& budget) {
  const int size = problem_->size();
  int number = first;
  for (; number < last && load() > (kTrivialLoad + kLoadOfGuess * number) * size; ++number) {
    Random random(number);
    const auto peak = std::ranges::max_element(widths_) - widths_.begin();
    std::vector<int> start;
    if (number < 2 || random.below(4) == 0) {
      start.push_back(static_cast<int>(random.below(size)));
    } else if (random.below(2) == 0) {
      start.assign(chords_.begin(), chords_.begin() + random.below(peak + 1));
    } else {
      start.assign(chords_.rbegin(), chords_.rbegin() + random.below(size - peak + 1));
    }
    std::optional<std::vector<int>> grown =
        grown_order(*problem_, start, std::min<int>(widths_[peak] + 4, kHopelessWidth), budget);
    if (!grown) continue;
    Order other(*problem_, std::move(*grown), budget);
    if (other.load() > 2 * load()) continue;
    other.polish(budget);
    if (other.load() < load()) *this = std::move(other);
  }
  return number;
}

int Order::widest() const { return std::ranges::max(widths_); }

double Order::load() const {
  double total = 0;
  for (const int width : widths_) total += load_of(width);
  return total;
}

/// The first and last place of the item's users other than `ignored`.
std::pair<int, int> Order::span_of(int item, int ignored) const {
  int first = problem_->size();
  int last = -1;
  for (const int user : problem_->users[item]) {
    first = std::min(first, user == ignored ? first : places_[user]);
    last = std::max(last, user == ignored ? last : places_[user]);
  }
  return {first, last};
}

void Order::polish(Budget& budget) {
  for (const int chord : std::vector(chords_)) {
    budget.spend(3);
    move_to_best_place(chord);
  }
  if (problem_->size() > static_cast<int>(kLongestRim))
    *this = Order(*problem_, std::move(chords_), budget);  // the true widths
}

void Order::move_to_best_place(int chord) {
  const int from = places_[chord];
  const int low = std::max(from - kLongestMove, 0);
  const int high = std::min(from + kLongestMove, problem_->size() - 1);

  // rise[cut - low]: how much wider a cut is with the chord before it than with the chord after it.
  std::array<int, 2 * kLongestMove + 3> rise{};
  for (const int item : problem_->items[chord]) {
    if (problem_->users[item].size() > kLongestRim) continue;
    const auto [first, last] = span_of(item, chord);
    if (last < 0) continue;
    ++rise[0];
    --rise[std::clamp(first + 1 - low, 0, high - low + 2)];
    --rise[std::clamp(last + 1 - low, 0, high - low + 2)];
  }
  std::partial_sum(rise.begin(), rise.end(), rise.begin());
  const auto width_if_delayed = [&](int to) { return widths_[to + 1] - rise[to + 1 - low]; };
  const auto width_if_advanced = [&](int to) { return widths_[to] + rise[to - low]; };

  // Ties go to the move, which lets the order drift across level ground.
  int best = from;
  double best_change = 0;
  double change = 0;
  for (int to = from + 1; to <= high; ++to) {
    change += load_of(width_if_delayed(to)) - load_of(widths_[to]);
    best = change <= best_change ? to : best;
    best_change = std::min(best_change, change);
  }
  change = 0;
  for (int to = from - 1; to >= low; --to) {
    change += load_of(width_if_advanced(to)) - load_of(widths_[to + 1]);
    best = change <= best_change ? to : best;
    best_change = std::min(best_change, change);
  }

  for (int place = from; place < best; ++place) {
    widths_[place + 1] = width_if_delayed(place + 1);
    put(chords_[place + 1], place);
  }
  for (int place = from; place > best; --place) {
    widths_[place] = width_if_advanced(place - 1);
    put(chords_[place - 1], place);
  }
  put(chord, best);
}

void Order::put(int chord, int place) {
  chords_[place] = chord;
  places_[chord] = place;
}

}  // namespace floodfront::chords
