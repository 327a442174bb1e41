// Every wrong flag must be taken away, and doing that first never hurts: floods only run further, and no
// chord beside one can be survived. So the rest of a position is its wrong flags plus the optimum of its
// remainder, and only a click that changes the remainder calls for a new search.
#include "minesweeper/play/losses.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "base/threads.hpp"
#include "minesweeper/chords/search.hpp"
#include "minesweeper/play/best_move.hpp"

namespace floodfront {
namespace {

/// The remainders that one task solves in a row. Fixed, so that no plan depends on the number of threads.
constexpr int kRemaindersInStretch = 16;

/// Nothing for a click that changes the remainder.
std::optional<std::int64_t> evident_loss(const BorderedCells& cells, const CountedClick& click) {
  if (click.effect == Effect::kWrongFlag) return 2;
  if (click.effect == Effect::kUnflag && cells.kind[click.cell] != CellKind::kMine) return 0;
  if (click.effect >= Effect::kIdleOpen && click.effect <= Effect::kIdleChord) return 1;
  return std::nullopt;
}

/// Position i is the one before click i.
class LossSearch {
 public:
  LossSearch(const BorderedCells& cells, std::span<const CountedClick> clicks, const SearchLimits& limits)
      : cells_(cells), clicks_(clicks), limits_(limits) {
    GameState end(cells);
    for (const CountedClick& click : clicks) play_again(end, click);
    losses_.rest.resize(clicks.size() + (end.result() == GameResult::kLost ? 0 : 1));
    losses_.best.resize(clicks.size());
    if (end.result() == GameResult::kWon) losses_.rest.back() = 0;
    int remainders = 0;
    for (std::size_t position = 1; position < losses_.rest.size(); ++position)
      if (is_new(position) && remainders++ % kRemaindersInStretch == 0) starts_.push_back(position);
    starts_.push_back(losses_.rest.size());
  }

  // The untouched board comes first. Then the stretches go from the end, where they are the easiest.
  Losses run(const Execution& execution) {
    const std::int64_t stretches = std::ssize(starts_) - 1;
    std::atomic<bool> cancelled = false;
    const Execution helper{.progress = [&](std::int64_t, std::int64_t) {
      if (cancelled) throw OutOfTime{};
    }};
    parallel_for(stretches, thread_count(execution), [&](std::int64_t task, int worker) {
      try {
        solve_stretch(task == 0 ? 0 : stretches - task, worker == 0 ? execution : helper);
      } catch (...) {
        cancelled = true;
        throw;
      }
    });
    take_differences();
    return std::move(losses_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool is_new(std::size_t position) const {
    return !evident_loss(cells_, clicks_[position - 1]);
  }

  void solve_stretch(std::size_t stretch, const Execution& execution) {
    const std::chrono::duration<double> spent = Clock::now() - began_;
    const std::chrono::duration<double> time = stretch == 0 ? limits_.time / 2 : limits_.time - spent;
    if (time.count() <= 0 && stretch > 0) return;
    Budget budget({.time = time}, execution);
    GameState state(cells_);
    const std::size_t first = starts_[stretch];
    for (std::size_t index = 0; index < first; ++index) play_again(state, clicks_[index]);

    Optimum finish;
    for (std::size_t position = first; position < starts_[stretch + 1]; ++position) {
      if (position > first) {
        // Even an idle click takes a pass over the board, for its better move.
        if (!within_time([&] { budget.spend(cells_.size()); })) return;
        play_again(state, clicks_[position - 1]);
      }
      if (position == first || is_new(position)) finish = next_finish(state, finish, budget);
      if (position == 0) {
        losses_.lower_bound = finish.lower_bound;
        losses_.upper_bound = finish.clicks;
      }
      if (!finish.proven()) continue;
      losses_.rest[position] = finish.clicks + state.wrong_flags();
      if (position < clicks_.size() && finish.clicks > 0)
        losses_.best[position] = nearest_best_move(state, finish.plan, cells_.point(clicks_[position].cell));
    }
  }

  // One click saves at most one. If the chords of the last plan show that it did, nothing is searched.
  Optimum next_finish(const GameState& state, const Optimum& last, Budget& budget) const {
    const BorderedCells remainder = state.remainder();
    std::vector<int> kept;
    for (const auto& [action, point] : last.plan)
      if (action == Action::kChord) kept.push_back(remainder.at(point));
    return chords::optimum_of(remainder, kept, last.lower_bound - 1, limits_.memory_bytes, budget);
  }

  void take_differences() {
    const auto& rest = losses_.rest;
    for (std::size_t index = 0; index < clicks_.size(); ++index) {
      std::optional<std::int64_t> loss = evident_loss(cells_, clicks_[index]);
      if (index + 1 < rest.size() && rest[index] && rest[index + 1])
        loss = 1 + *rest[index + 1] - *rest[index];
      losses_.loss.push_back(loss);
      if (loss.value_or(0) == 0 && clicks_[index].effect != Effect::kMine) losses_.best[index].reset();
    }
  }

  const BorderedCells& cells_;
  std::span<const CountedClick> clicks_;
  SearchLimits limits_;
  Clock::time_point began_ = Clock::now();
  std::vector<std::size_t> starts_{0};  // the first position of each stretch, and the end of the last
  Losses losses_;
};

}  // namespace

Losses losses_of(const BorderedCells& cells, std::span<const CountedClick> clicks, const SearchLimits& limits,
                 const Execution& execution) {
  chords::check_limits(limits);
  return LossSearch(cells, clicks, limits).run(execution);
}

}  // namespace floodfront
