// A tile where players of different speeds or limits meet. No key orders them, since a slow player who wins a
// cell holds up a fast one. So the turns are played out, on bits, to find who gets which cells; the steps to
// them are then those of one player on its own ground.
// Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_REFEREE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_REFEREE_INL
#undef FLOODFRONT_EXPANSION_REFEREE_INL
#else
#define FLOODFRONT_EXPANSION_REFEREE_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <utility>

#include "expansion/nearest/solver-inl.hpp"
#include "expansion/nearest/visit.hpp"
#include "expansion/turns/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

class Referee {
 public:
  HWY_INLINE Referee(const Request& request, const TileInputs& inputs, std::vector<Runner>& room,
                     TileResult& result)
      : request_(request), inputs_(inputs), result_(result), runners_(room), free_(*inputs.free) {}

  /// As `find_nearest`, for any speeds and limits. It reorders the inflows, and cuts them down.
  HWY_NOINLINE bool solve() {
    request_.probe.note(GrowthKernel::kReferee);
    line_up();
    play();
    for (const Runner& runner : runners_) {
      std::size_t kept = 0;
      for (Inflow& inflow : runner.inflows) {
        inflow.stretch.cells &= runner.owned.line(inflow.side, inputs_.places);
        if (inflow.stretch.cells != 0) runner.inflows[kept++] = inflow;
      }
      if (!find_nearest(request_,
                        {&runner.owned, false, inputs_.places, runner.inflows.first(kept), runner.seeds},
                        result_))
        return false;
    }
    return true;
  }

 private:
  // Splits off the items at the front that are the player's.
  template <class Item>
  HWY_INLINE static std::span<Item> take_front(std::span<Item>& items, PlayerIndex player) {
    std::size_t count = 0;
    while (count < items.size() && items[count].player() == player) ++count;
    return std::exchange(items, items.subspan(count)).first(count);
  }

  HWY_INLINE void line_up() {
    std::span<Inflow> inflows = inputs_.inflows;
    std::span<const Seed> seeds = inputs_.seeds;
    std::ranges::sort(inflows, {}, &Inflow::player);
    for (Inflow& inflow : inflows) inflow.pending = inflow.stretch.cells;
    for (runners_.clear(); !inflows.empty() || !seeds.empty();) {
      Runner& runner = runners_.emplace_back();
      runner.player = std::min(inflows.empty() ? kNobody : inflows[0].player(),
                               seeds.empty() ? kNobody : seeds[0].player());
      runner.inflows = take_front(inflows, runner.player);
      runner.seeds = take_front(seeds, runner.player);
      for (const Seed& seed : runner.seeds) {
        runner.front.row(seed.y()) |= seed.cells;
        free_.row(seed.y()) &= ~seed.cells;
      }
      runner.owned = runner.front;
      runner.step = runner.seeds.empty() ? next_entry(runner) : 1;
    }
  }

  // Skips the rounds in which nobody moves here. The last runner left may have all the rest: what it cannot
  // reach does no harm.
  HWY_INLINE void play() {
    while (true) {
      std::int64_t round = kNoLimit;
      Runner* last = nullptr;
      int running = 0;
      for (Runner& runner : runners_) {
        if (runner.step == kNoLimit || runner.step > request_.roster.limit(runner.player)) {
          runner.round = kNoLimit;
          continue;
        }
        runner.round = round_of(runner.step, request_.roster.speed(runner.player));
        round = std::min(round, runner.round);
        last = &runner;
        ++running;
      }
      if (running == 1) store_window(load_window(last->owned) | load_window(free_), last->owned);
      if (running <= 1) return;
      for (Runner& runner : runners_)
        if (runner.round == round) take_turn(runner);
    }
  }

  HWY_NOINLINE void take_turn(Runner& runner) {
    const Roster& roster = request_.roster;
    const Neighbours neighbours = request_.game.rules.neighbours;
    const std::int64_t last =
        std::min(steps_in(runner.round, roster.speed(runner.player)), roster.limit(runner.player));
    const Window free_before = load_window(free_);
    Window free = free_before;
    Window front = load_window(runner.front);
    std::int64_t step = runner.step;
    int taken = 0;
    for (; step <= last && step != kNoLimit; ++taken) {
      front = spread(front, neighbours);
      for (auto& [stretch, side, pending] : runner.inflows) {
        const CellLine cells = pending == 0 ? 0 : reached_by(stretch, step) & pending;
        if (cells != 0) front = front | window_along(side, inputs_.places, cells);
        pending ^= cells;
      }
      front = front & free;
      free = free ^ front;
      if (is_empty(front)) {
        store_window(free, free_);
        step = next_entry(runner);
      } else {
        ++step;
      }
    }
    runner.step = step;
    store_window(free, free_);
    store_window(front, runner.front);
    store_window(load_window(runner.owned) | (free ^ free_before), runner.owned);
    result_.effort += 1 + taken / kStepsLikeASweep;
  }

  // The next step with which the runner enters a cell that is still free, or kNoLimit.
  [[nodiscard]] HWY_NOINLINE std::int64_t next_entry(const Runner& runner) const {
    std::int64_t next = kNoLimit;
    for (const auto& [stretch, side, pending] : runner.inflows) {
      const CellLine cells = pending & free_.line(side, inputs_.places);
      if (cells != 0) next = std::min(next, first_step(stretch, cells));
    }
    return next;
  }

  static constexpr int kStepsLikeASweep = 6;

  const Request& request_;
  const TileInputs& inputs_;
  TileResult& result_;
  std::vector<Runner>& runners_;
  TileBits free_;
};

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
