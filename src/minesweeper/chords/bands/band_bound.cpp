#include <numeric>

#include "minesweeper/chords/bands/band_passes.hpp"
#include "minesweeper/chords/bands/bands.hpp"

namespace floodfront::chords {
namespace {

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

// Starts from a rough bound for each band, so that a pass cut short still counts.
bool improve_bound(const Problem& problem, const Bands& bands, int& most_saving, std::int64_t memory_bytes,
                   Budget& budget) {
  Relaxation relaxation(problem, bands, budget);
  std::vector<int> rough(bands.members.size());
  for (int i = 0; i < std::ssize(rough); ++i) rough[i] = rough_most_saving(relaxation.band(i), budget);
  int total = std::accumulate(rough.begin(), rough.end(), relaxation.granted());
  for (int i = 0; i < std::ssize(rough); ++i) {
    const std::optional<Solution> solution = solve_band(relaxation.band(i), memory_bytes, budget);
    if (!solution) return false;
    total += solution->saving - rough[i];
    most_saving = std::min(most_saving, total);
  }
  return true;
}

}  // namespace floodfront::chords
