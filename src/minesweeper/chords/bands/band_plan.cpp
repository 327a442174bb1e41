#include <utility>

#include "minesweeper/chords/bands/band_passes.hpp"

namespace floodfront::chords {
namespace {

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
      budget_.spend(std::ssize(users) / 16);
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

}  // namespace

bool improve_plan(const Problem& problem, const Bands& bands, Solution& best, std::int64_t memory_bytes,
                  Budget& budget) {
  Cutter cutter(problem, budget);
  Surroundings surroundings(problem, bands, best.choice, budget);
  for (int i = 0; i < bands.members.size(); ++i) {
    const auto chords = bands.members[i];
    const Problem band = cutter.cut(chords, surroundings.items_of(i));
    const std::optional<Solution> solution = solve_band(band, memory_bytes, budget);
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

}  // namespace floodfront::chords
