#include "minesweeper/chords/bands.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "minesweeper/chords/order.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep.hpp"

namespace floodfront::chords {
namespace {

std::optional<Solution> solve(const Problem& problem, std::int64_t memory_bytes, Budget& budget) {
  Solution whole{.choice = Choice(problem.size())};
  const Lists parts = independent_parts(problem, useful_chords(problem, budget), budget);
  Cutter cutter(problem, budget);
  for (int i = 0; i < parts.size(); ++i) {
    const Problem part = cutter.cut(parts[i]);
    Order order(part, budget);
    order.refine(budget);
    const std::optional<Solution> solution = sweep(part, order.chords(), memory_bytes, budget);
    if (!solution) return std::nullopt;
    whole.saving += solution->saving;
    for (int chord = 0; chord < part.size(); ++chord) whole.choice[parts[i][chord]] = solution->choice[chord];
  }
  return whole;
}

/// The chords in bands of about equal thickness.
struct Bands {
  /// `shifted` puts the seams where the middles of the bands would be.
  Bands(const Problem& problem, int Spot::* across, int thickness, bool shifted) {
    const auto [first, last] = std::ranges::minmax(problem.spots, {}, across);
    const std::int64_t extent = last.*across - first.*across + 1;
    const std::int64_t count = (extent + thickness - 1) / thickness;
    for (const Spot spot : problem.spots) {
      of_chord.add(
          static_cast<int>(((spot.*across - first.*across) * count + (shifted ? extent / 2 : 0)) / extent));
      of_chord.end_list();
    }
    members = of_chord.transposed(static_cast<int>(count) + shifted);
  }

  [[nodiscard]] int of(int chord) const { return of_chord[chord][0]; }

  Lists of_chord;
  Lists members;
};

/// Writes short lists without repeats.
class ItemWriter {
 public:
  void add(int item) {
    if (std::ranges::find(open_, item) != open_.end()) return;
    open_.push_back(item);
    lists_.add(item);
  }
  void end_list() {
    open_.clear();
    lists_.end_list();
  }
  [[nodiscard]] const Lists& lists() const { return lists_; }

 private:
  std::vector<int> open_;
  Lists lists_;
};

/// The played chords outside one band. To the band, each of their groups is an opening: a chord that
/// joins it needs no click to start it.
class Surroundings {
 public:
  Surroundings(const Problem& problem, const Bands& bands, const Choice& choice, Budget& budget)
      : problem_(problem),
        bands_(bands),
        choice_(choice),
        budget_(budget),
        chords_(problem.size()),
        items_(problem.item_count()) {}

  /// What each chord of the band can still hit.
  Lists items_of(int band) {
    band_ = band;
    ItemWriter items;
    for (const int chord : bands_.members[band]) {
      budget_.spend();
      for (const int item : problem_.items[chord]) {
        const int user = outside_user(item);
        if (user < 0) {
          items.add(item);
        } else if (problem_.kinds[item] == Item::kOpening) {
          items.add(problem_.item_count() + group_of(user));
        }
      }
      for (const int near : problem_.neighbours[chord])
        if (is_outside(near)) items.add(problem_.item_count() + group_of(near));
      items.end_list();
    }
    return items.lists();
  }

 private:
  /// What was found while `band` was in view.
  struct Memo {
    int band = -1;
    int chord = -1;
    bool flooded = false;
  };

  [[nodiscard]] bool is_outside(int chord) const { return choice_[chord] && bands_.of(chord) != band_; }

  int outside_user(int item) {
    if (items_[item].band != band_) {
      const auto users = problem_.users[item];
      const auto user = std::ranges::find_if(users, [&](int chord) { return is_outside(chord); });
      items_[item] = {band_, user == users.end() ? -1 : *user};
    }
    return items_[item].chord;
  }

  int group_of(int first) {
    const auto reach = [&](int chord) {
      if (!is_outside(chord) || chords_[chord].band == band_) return;
      chords_[chord] = {band_, first};
      waiting_.push_back(chord);
    };
    for (reach(first); !waiting_.empty();) {
      budget_.spend();
      const int chord = waiting_.back();
      waiting_.pop_back();
      std::ranges::for_each(problem_.neighbours[chord], reach);
      for (const int item : problem_.items[chord])
        if (problem_.kinds[item] == Item::kOpening && outside_user(item) >= 0 &&
            !std::exchange(items_[item].flooded, true))
          std::ranges::for_each(problem_.users[item], reach);
    }
    return chords_[first].chord;
  }

  const Problem& problem_;
  const Bands& bands_;
  const Choice& choice_;
  Budget& budget_;
  int band_ = -1;
  std::vector<Memo> chords_;  // the first chord found of each one's group
  std::vector<Memo> items_;   // a played user outside the band, or -1
  std::vector<int> waiting_;
};

/// Chooses the chords of each band anew, in the best way for those around it.
bool improve_plan(const Problem& problem, const Bands& bands, Solution& best, std::int64_t memory_bytes,
                  Budget& budget) {
  Cutter cutter(problem, budget);
  Surroundings surroundings(problem, bands, best.choice, budget);
  for (int i = 0; i < bands.members.size(); ++i) {
    const auto chords = bands.members[i];
    const Problem band = cutter.cut(chords, surroundings.items_of(i));
    const std::optional<Solution> solution = solve(band, memory_bytes, budget);
    if (!solution) return false;
    Choice before(band.size());
    for (int chord = 0; chord < band.size(); ++chord) before[chord] = best.choice[chords[chord]];
    const int gain = solution->saving - saving_of(band, before, budget);
    if (gain == 0) continue;
    best.saving += gain;
    for (int chord = 0; chord < band.size(); ++chord) best.choice[chords[chord]] = solution->choice[chord];
  }
  return true;
}

// Bands that share nothing, and together save at least as much as the whole under every choice:
// - a mine on a seam is paid for in one band only;
// - a unit on a seam counts as saved from the start;
// - a group that could reach over a seam costs nothing, as it joins one opening that stands for
//   everything outside. Each group that still costs a click is a whole group of the real choice.
class Relaxation {
 public:
  Relaxation(const Problem& problem, const Bands& bands, Budget& budget)
      : problem_(problem),
        bands_(bands),
        budget_(budget),
        cutter_(problem, budget),
        on_seam_(problem.item_count()) {
    for (int item = 0; item < problem.item_count(); ++item) {
      budget.spend();
      on_seam_[item] = std::ranges::any_of(problem.users[item],
                                           [&](int user) { return bands.of(user) != owner_of(item); });
      granted_ += on_seam_[item] && problem.kinds[item] != Item::kMine;
    }
  }

  [[nodiscard]] int granted() const { return granted_; }

  Problem band(int band) {
    const int outside = problem_.item_count();
    ItemWriter items;
    for (const int chord : bands_.members[band]) {
      budget_.spend();
      for (const int item : problem_.items[chord]) {
        const Item kind = problem_.kinds[item];
        if (!on_seam_[item] || (kind == Item::kMine && owner_of(item) == band)) items.add(item);
        if (on_seam_[item] && kind == Item::kOpening) items.add(outside);
      }
      for (const int near : problem_.neighbours[chord])
        if (bands_.of(near) != band) items.add(outside);
      items.end_list();
    }
    return cutter_.cut(bands_.members[band], items.lists());
  }

 private:
  [[nodiscard]] int owner_of(int item) const {
    return bands_.of(problem_.users[item][problem_.users[item].size() / 2]);
  }

  const Problem& problem_;
  const Bands& bands_;
  Budget& budget_;
  Cutter cutter_;
  std::vector<std::uint8_t> on_seam_;
  int granted_ = 0;
};

/// Starts from a rough bound for each band, so that a pass cut short still counts.
bool improve_bound(const Problem& problem, const Bands& bands, int& most_saving, std::int64_t memory_bytes,
                   Budget& budget) {
  Relaxation relaxation(problem, bands, budget);
  std::vector<int> rough(bands.members.size());
  for (int i = 0; i < std::ssize(rough); ++i) rough[i] = rough_most_saving(relaxation.band(i), budget);
  int total = std::accumulate(rough.begin(), rough.end(), relaxation.granted());
  for (int i = 0; i < std::ssize(rough); ++i) {
    const std::optional<Solution> solution = solve(relaxation.band(i), memory_bytes, budget);
    if (!solution) return false;
    total += solution->saving - rough[i];
    most_saving = std::min(most_saving, total);
  }
  return true;
}

}  // namespace

// Spread each chord's click and its share of its mines evenly over its units. A unit that is hit then
// costs at least the lowest price that any user asks for it, and saves one click.
int rough_most_saving(const Problem& problem, Budget& budget) {
  constexpr int kClick = 1 << 12;
  std::vector<int> prices(problem.item_count(), kClick);
  for (int chord = 0; chord < problem.size(); ++chord) {
    budget.spend();
    int cost = kClick;
    int units = 0;
    for (const int item : problem.items[chord]) {
      if (problem.kinds[item] == Item::kMine) {
        cost += kClick / static_cast<int>(problem.users[item].size());
      } else {
        ++units;
      }
    }
    for (const int item : problem.items[chord])
      if (problem.kinds[item] != Item::kMine) prices[item] = std::min(prices[item], cost / units);
  }
  std::int64_t saving = 0;
  for (const int price : prices) saving += kClick - price;
  return static_cast<int>(saving / kClick);
}

bool tighten_by_bands(const Problem& problem, int thickness, Bounds& bounds, std::int64_t memory_bytes,
                      Budget& budget) {
  const Bands rows(problem, &Spot::y, thickness, false);
  const Bands columns(problem, &Spot::x, thickness, false);
  const bool by_rows = rows.members.size() <= columns.members.size();
  const Bands& bands = by_rows ? rows : columns;
  return improve_plan(problem, bands, bounds.best, memory_bytes, budget) &&
         improve_bound(problem, bands, bounds.most_saving, memory_bytes, budget) &&
         bands.members.size() > 1 &&
         improve_plan(problem, Bands(problem, by_rows ? &Spot::y : &Spot::x, thickness, true), bounds.best,
                      memory_bytes, budget);
}

}  // namespace floodfront::chords
