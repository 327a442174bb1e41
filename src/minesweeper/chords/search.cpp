#include "minesweeper/chords/search.hpp"

#include <algorithm>
#include <array>
#include <list>

#include "minesweeper/chords/bands/bands.hpp"
#include "minesweeper/chords/reduce.hpp"
#include "minesweeper/chords/split.hpp"
#include "minesweeper/chords/sweep/order.hpp"
#include "minesweeper/chords/sweep/sweep.hpp"

namespace floodfront::chords {
namespace {

/// A part is first tried in bands, so that there is a plan and a bound if its sweep runs out of time.
/// Each round takes thicker ones, and then sweeps the parts that would not take much longer.
struct Round {
  int thickness;
  int widest_sweep;
};
constexpr std::array<Round, 6> kRounds{{{8, 38}, {14, 46}, {20, 54}, {26, 96}, {32, 96}, {40, 96}}};

/// Up to this load, a sweep comes before any bands.
constexpr double kLightLoad = 1e7;

/// Parts of up to this many chords are swept at once, since a large board can have too many to keep.
constexpr int kSmallPart = 32;

struct SearchedPart {
  SearchedPart(Problem cut, Budget& budget)
      : problem(std::move(cut)), order(problem, budget), width(order.widest()) {
    bounds.best.choice.resize(problem.size());
    bounds.most_saving = rough_most_saving(problem, budget);
  }
  SearchedPart(const SearchedPart&) = delete;  // `order` points to `problem`
  SearchedPart& operator=(const SearchedPart&) = delete;

  Problem problem;
  Order order;
  int width;
  Bounds bounds;
  bool may_sweep = true;
  bool may_band = true;
};

class Search {
 public:
  Search(const BorderedCells& cells, std::int64_t sweep_bytes, Budget& budget)
      : cells_(cells), sweep_bytes_(sweep_bytes), budget_(budget), unassigned_saving_(cells.bbbv) {}

  void run() {
    budget_.check();
    make_parts();
    parts_.sort([](const SearchedPart& a, const SearchedPart& b) { return a.width < b.width; });
    for (SearchedPart& part : parts_)
      if (part.order.load() <= kLightLoad) sweep_whole(part);
    for (const Round round : kRounds)
      for (SearchedPart& part : parts_) {
        if (part.may_band && !part.bounds.meet())
          part.may_band = tighten_by_bands(part.problem, round.thickness, part.bounds, sweep_bytes_, budget_);
        if (part.width <= round.widest_sweep) sweep_whole(part);
      }
  }

  Finding finish() {
    for (const SearchedPart& part : parts_) record(part);
    finding_.most_saving += unassigned_saving_;
    return std::move(finding_);
  }

 private:
  void make_parts() {
    const Problem whole = problem_of(cells_, budget_);
    const Lists parts = independent_parts(whole, useful_chords(whole, budget_), budget_);
    Cutter cutter(whole, budget_);
    for (int i = 0; i < parts.size(); ++i) {
      SearchedPart& part = parts_.emplace_back(cutter.cut(parts[i]), budget_);
      if (part.problem.size() > kSmallPart) continue;
      sweep_whole(part);
      record(part);
      parts_.pop_back();
    }
    unassigned_saving_ = 0;
  }

  // Only a better choice replaces the best, so that a proven one does not depend on when the time ran out.
  void sweep_whole(SearchedPart& part) {
    if (!part.may_sweep || part.bounds.meet()) return;
    part.may_sweep = false;
    part.order.refine(budget_);
    std::optional<Solution> solution = sweep(part.problem, part.order.chords(), sweep_bytes_, budget_);
    if (!solution) return;
    part.bounds.most_saving = solution->saving;
    if (solution->saving > part.bounds.best.saving) part.bounds.best = std::move(*solution);
  }

  void record(const SearchedPart& part) {
    finding_.saving += part.bounds.best.saving;
    finding_.most_saving += part.bounds.most_saving;
    for (int chord = 0; chord < part.problem.size(); ++chord)
      if (part.bounds.best.choice[chord])
        finding_.chords.push_back(cells_.at(part.problem.spots[chord].x, part.problem.spots[chord].y));
  }

  const BorderedCells& cells_;
  std::int64_t sweep_bytes_;
  Budget& budget_;
  int unassigned_saving_;  // a bound for the chords that are in no part yet
  std::list<SearchedPart> parts_;
  Finding finding_;
};

}  // namespace

// Only numbers become chords, and nearly all memory goes with those.
std::int64_t search_bytes(const BorderedCells& cells) {
  constexpr std::int64_t kBytesPerNumber = 448;
  const auto numbers =
      std::ranges::count_if(cells.kind, [](CellKind kind) { return kind >= CellKind::kRim; });
  return BorderedCells::most_bytes(cells.width, cells.height) + numbers * kBytesPerNumber;
}

Finding search(const BorderedCells& cells, std::int64_t sweep_bytes, Budget& budget) {
  Search search(cells, sweep_bytes, budget);
  within_time([&] { search.run(); });
  return search.finish();
}

}  // namespace floodfront::chords
