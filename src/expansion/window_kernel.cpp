#include "expansion/window_kernel.hpp"

#include <algorithm>

#include <hwy/cache_control.h>

#include "grid/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/window_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

// One player's part in a window.
struct alignas(32) Share {
  Window owned;
  Window newest;
  PlayerIndex player;
};

// Merges the patch lists of a window's four blocks, and so gives its players in turn order.
class Quarters {
 public:
  HWY_INLINE Quarters(const WindowPass& pass, TileIndex window_corner) : end_(pass.patches_end) {
    for (int i = 0; i < 4; ++i)
      patch_[i] = end_ - pass.first_links[window_corner / 2 + tile_in_block(0, i, pass.field.strip())];
  }

  [[nodiscard]] HWY_INLINE PlayerIndex next_player() const {
    return std::min(std::min(patch_[0]->player, patch_[1]->player),
                    std::min(patch_[2]->player, patch_[3]->player));
  }

  HWY_INLINE Window take_front(PlayerIndex player) {
    const Patch* taken[4];
    for (int i = 0; i < 4; ++i) {
      // Arithmetic, since a branch would be unpredictable.
      const std::ptrdiff_t chosen = patch_[i]->player == player ? -1 : 0;
      taken[i] = offset_by(end_, bytes_between(end_, patch_[i]) & chosen);
      patch_[i] = offset_by(patch_[i], bytes_between(patch_[i], end_ - patch_[i]->next) & chosen);
    }
    return window_of(taken[0]->cells, taken[1]->cells, taken[2]->cells, taken[3]->cells);
  }

 private:
  static std::ptrdiff_t bytes_between(const Patch* from, const Patch* to) {
    return reinterpret_cast<const char*>(to) - reinterpret_cast<const char*>(from);
  }
  static const Patch* offset_by(const Patch* patch, std::ptrdiff_t bytes) {
    return reinterpret_cast<const Patch*>(reinterpret_cast<const char*>(patch) + bytes);
  }

  const Patch* end_;
  const Patch* patch_[4];
};

// Counts for each cell the rounds that end while it is free, if kTimed.
template <bool kTimed>
class Clock {
 public:
  HWY_INLINE explicit Clock(unsigned round_ends)
      : bits_{empty_window(), empty_window(), empty_window()}, round_ends_(round_ends) {}

  // The cells that are free now were free at every earlier tick, so they all hold the same number, and
  // adding one flips the same bits in each.
  HWY_INLINE void after_step(int step, const Window& free) {
    if (!kTimed || (round_ends_ >> step & 1) == 0) return;
    ++ticks_;
    bits_[0] = bits_[0] ^ free;
    if (ticks_ % 2 == 0) bits_[1] = bits_[1] ^ free;
    if (ticks_ % 4 == 0) bits_[2] = bits_[2] ^ free;
  }
  HWY_INLINE void read(Timing* timings, std::size_t index) const {
    if constexpr (kTimed) timings[index] = {centre_of(bits_[0]), centre_of(bits_[1]), centre_of(bits_[2])};
  }

 private:
  Window bits_[3];
  unsigned round_ends_;
  unsigned ticks_ = 0;
};

template <Neighbours kNeighbours, bool kTimed>
class Stepper {
 public:
  Stepper(const WindowPass& pass, WindowResults& results) : pass_(pass), results_(results) {}

  HWY_INLINE void run(std::span<const TileIndex> corners) {
    const TileIndex strip = pass_.field.strip();
    make_room(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const TileIndex window_corner = corners[i] - strip - 1;
      const Tile* const soon = pass_.field.free() + corners[std::min(i + 3, corners.size() - 1)];
      hwy::Prefetch(soon - strip);
      hwy::Prefetch(soon + 2 * strip);
      const Window free = load_window(pass_.field.free() + window_corner, strip);
      Quarters quarters(pass_, window_corner);
      const PlayerIndex player = quarters.next_player();
      const Window front = quarters.take_front(player);
      if (quarters.next_player() == kNobody) {
        step_alone(corners[i], player, front, free);
        continue;
      }
      shares_.assign(1, {front, front, player});
      for (PlayerIndex rival = quarters.next_player(); rival != kNobody; rival = quarters.next_player()) {
        const Window rival_front = quarters.take_front(rival);
        shares_.push_back({rival_front, rival_front, rival});
      }
      if (pass_.contest != kNobody && shares_.back().player != pass_.contest)
        shares_.push_back({empty_window(), empty_window(), pass_.contest});
      make_room(corners.size() - i + shares_.size());
      step_together(corners[i], free);
    }
    results_.front.resize(patches_);
    results_.gains.resize(gains_);
    results_.front_cells = front_cells_;
  }

 private:
  HWY_INLINE void step_alone(TileIndex corner, PlayerIndex player, const Window& front, const Window& free) {
    Clock<kTimed> clock(pass_.round_ends);
    const Window passable = free | front;
    Window owned = front;
    for (int step = 0; step < pass_.steps - 1; ++step) {
      owned = (owned | spread<kNeighbours>(owned)) & passable;
      clock.after_step(step, passable ^ owned);
    }
    const Window newest = spread<kNeighbours>(owned) & (passable ^ owned);
    keep(corner, player, (owned | newest) ^ front, newest, clock);
  }

  // Under neutral ties: the free cells that two shares reach in the coming step.
  HWY_INLINE Window tied_cells(const Window& free) const {
    Window once = empty_window();
    Window twice = empty_window();
    for (const Share& share : shares_) {
      const Window reached = spread<kNeighbours>(share.newest);
      twice = twice | (once & reached);
      once = once | reached;
    }
    return twice & free;
  }

  HWY_INLINE void step_together(TileIndex corner, const Window& free_at_first) {
    Clock<kTimed> clock(pass_.round_ends);
    Window free = free_at_first;
    const auto move_all = [&]() HWY_ATTR {
      for (Share& share : shares_) {
        share.newest = spread<kNeighbours>(share.newest) & free;
        share.owned = share.owned | share.newest;
        free = free ^ share.newest;
      }
    };
    for (int step = 0; step < pass_.steps; ++step) {
      if (pass_.contest == kNobody) {
        move_all();
      } else {
        const Window tied = tied_cells(free);
        free = free ^ tied;
        move_all();
        shares_.back().newest = shares_.back().newest | tied;
        shares_.back().owned = shares_.back().owned | tied;
      }
      clock.after_step(step, free);
    }
    for (const Share& share : shares_)
      keep(corner, share.player, share.owned & free_at_first, share.newest, clock);
  }

  static HWY_INLINE std::uint32_t cells_in(const Block& block) {
    return static_cast<std::uint32_t>(hwy::PopCount(block[0]) + hwy::PopCount(block[1]) +
                                      hwy::PopCount(block[2]) + hwy::PopCount(block[3]));
  }

  // Writes a gain and a patch, and moves past them only if they have cells.
  HWY_INLINE void keep(TileIndex corner, PlayerIndex player, const Window& taken, const Window& newest,
                       const Clock<kTimed>& clock) {
    const Block gained = centre_of(taken);
    const std::uint32_t gained_cells = cells_in(gained);
    results_.gains[gains_] = {gained, corner, player, gained_cells};
    clock.read(results_.timings.data(), gains_);
    gains_ += gained_cells != 0 ? 1 : 0;

    const Block front = centre_of(newest);
    const std::uint32_t front_cells = cells_in(front);
    results_.front[patches_] = {front, corner, player, 0};
    patches_ += front_cells != 0 ? 1 : 0;
    front_cells_ += front_cells;
  }

  // A patch's cells are among its gain's, so there are never more patches than gains.
  void make_room(std::size_t shares) {
    const std::size_t needed = gains_ + shares;
    if (results_.gains.size() < needed) results_.gains.resize(needed);
    if (results_.front.size() < needed) results_.front.resize(needed);
    if (kTimed && results_.timings.size() < needed) results_.timings.resize(needed);
  }

  const WindowPass pass_;
  WindowResults& results_;
  std::vector<Share> shares_;
  std::size_t gains_ = 0;
  std::size_t patches_ = 0;
  std::int64_t front_cells_ = 0;
};

template <Neighbours kNeighbours>
void step_windows_with(const WindowPass& pass, std::span<const TileIndex> corners, WindowResults& results) {
  if (pass.round_ends != 0) {
    Stepper<kNeighbours, true>(pass, results).run(corners);
  } else {
    Stepper<kNeighbours, false>(pass, results).run(corners);
  }
}

}  // namespace

void step_windows(const WindowPass& pass, std::span<const TileIndex> corners, WindowResults& results) {
  if (pass.field.rules().neighbours == Neighbours::kFour) {
    step_windows_with<Neighbours::kFour>(pass, corners, results);
  } else {
    step_windows_with<Neighbours::kEight>(pass, corners, results);
  }
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

void step_windows(const WindowPass& pass, std::span<const TileIndex> corners, WindowResults& results) {
  FLOODFRONT_KERNEL(step_windows)(pass, corners, results);
}

}  // namespace floodfront::expansion
#endif
