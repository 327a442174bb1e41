#include "expansion/turns/window_kernel.hpp"

#include <hwy/cache_control.h>

#include <algorithm>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "expansion/turns/window_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "expansion/turns/crowd-inl.hpp"
#include "expansion/turns/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {
namespace {

// Counts for each cell the rounds that end while it is free, if kTimed.
template <bool kTimed>
class RoundCounter {
 public:
  HWY_INLINE explicit RoundCounter(unsigned round_ends)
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

  [[nodiscard]] HWY_INLINE Timing read() const {
    return {centre_of(bits_[0]), centre_of(bits_[1]), centre_of(bits_[2])};
  }

 private:
  Window bits_[3];
  unsigned round_ends_;
  unsigned ticks_ = 0;
};

// The one player whom the four lists have patches of, or kNobody if there are more.
HWY_INLINE PlayerIndex only_player(const Quarters& first) {
  PlayerIndex least = kNobody;
  PlayerIndex past_most = 0;  // kNobody + 1 is 0, so an empty list changes neither
  std::uint32_t more = 0;
  for (const Patch* patch : first) {
    least = std::min(least, patch->player);
    past_most = std::max(past_most, patch->player + 1);
    more |= patch->next;
  }
  return (more | (past_most - least - 1)) == 0 ? least : kNobody;
}

HWY_INLINE std::uint32_t cells_in(const Block& block) {
  return static_cast<std::uint32_t>(hwy::PopCount(block[0]) + hwy::PopCount(block[1]) +
                                    hwy::PopCount(block[2]) + hwy::PopCount(block[3]));
}

template <Neighbours kNeighbours, bool kTimed>
class Stepper {
 public:
  Stepper(const WindowPass& pass, WindowResults& results) : pass_(pass), results_(results), crowd_(pass) {}

  HWY_INLINE void run(std::span<const TileIndex> corners, Block* taken) {
    const TileIndex strip = pass_.field.strip();
    const Tile* const field = pass_.field.free();
    make_room(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Tile* const soon = field + corners[std::min(i + 3, corners.size() - 1)];
      hwy::Prefetch(soon - strip);
      hwy::Prefetch(soon + 2 * strip);

      const TileIndex window_corner = corners[i] - strip - 1;
      Quarters first;
      for (int quarter = 0; quarter < 4; ++quarter)
        first[quarter] =
            pass_.patches_end - pass_.first_links[tile_in_block(window_corner / 2, quarter, strip)];
      if (const PlayerIndex player = only_player(first); player != kNobody) {
        taken[i] =
            step_alone(corners[i], player, window_of(first), load_window(field + window_corner, strip));
      } else {
        taken[i] = step_together(corners[i], first, field + window_corner, corners.size() - i);
      }
    }
    results_.front.resize(patches_);
    results_.gains.resize(gains_);
    results_.front_cells = front_cells_;
  }

 private:
  HWY_INLINE Block step_alone(TileIndex corner, PlayerIndex player, const Window& front, const Window& free) {
    RoundCounter<kTimed> clock(pass_.round_ends);
    const Window passable = free | front;
    Window owned = front;
    for (int step = 0; step < pass_.steps - 1; ++step) {
      owned = (owned | spread<kNeighbours>(owned)) & passable;
      clock.after_step(step, passable ^ owned);
    }
    const Window newest = spread<kNeighbours>(owned) & (passable ^ owned);
    if constexpr (kTimed) results_.timings[gains_] = clock.read();
    const Block taken = centre_of((owned | newest) ^ front);
    keep(corner, player, taken, centre_of(newest));
    return taken;
  }

  HWY_NOINLINE Block step_together(TileIndex corner, const Quarters& first, const Tile* tiles,
                                   std::size_t windows_left) {
    pass_.probe.note(GrowthKernel::kCrowdWindows);
    Window free = load_window(tiles, pass_.field.strip());
    const std::span<const Share> shares = crowd_.share_out(first, free);
    make_room(windows_left + shares.size());
    RoundCounter<kTimed> clock(pass_.round_ends);
    for (int step = 0; kTimed && step < crowd_.steps(); ++step) {
      free = free ^ crowd_.ring(step);
      clock.after_step(step, free);
    }
    const Timing timing = kTimed ? clock.read() : Timing{};
    const Block newest = crowd_.steps() == pass_.steps ? centre_of(crowd_.ring(pass_.steps - 1)) : Block{};
    Block taken{};
    for (const Share& share : shares) {
      if constexpr (kTimed) results_.timings[gains_] = timing;
      keep(corner, share.player, share.cells, share.cells & newest);
      taken = taken | share.cells;
    }
    return taken;
  }

  // Writes a gain and a patch, and moves past them only if they have cells.
  HWY_INLINE void keep(TileIndex corner, PlayerIndex player, const Block& gained, const Block& front) {
    const std::uint32_t gained_cells = cells_in(gained);
    const std::uint32_t front_cells = cells_in(front);
    results_.gains[gains_] = {gained, corner, player, gained_cells};
    results_.front[patches_] = {front, corner, player, 0};
    gains_ += gained_cells != 0 ? 1 : 0;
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
  Crowd<kNeighbours> crowd_;
  std::size_t gains_ = 0;
  std::size_t patches_ = 0;
  std::int64_t front_cells_ = 0;
};

template <Neighbours kNeighbours>
void step_windows_with(const WindowPass& pass, std::span<const TileIndex> corners, Block* taken,
                       WindowResults& results) {
  if (pass.round_ends != 0) {
    Stepper<kNeighbours, true>(pass, results).run(corners, taken);
  } else {
    Stepper<kNeighbours, false>(pass, results).run(corners, taken);
  }
}

}  // namespace

void step_windows(const WindowPass& pass, std::span<const TileIndex> corners, Block* taken,
                  WindowResults& results) {
  if (pass.field.rules().neighbours == Neighbours::kFour) {
    step_windows_with<Neighbours::kFour>(pass, corners, taken, results);
  } else {
    step_windows_with<Neighbours::kEight>(pass, corners, taken, results);
  }
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::expansion {

void step_windows(const WindowPass& pass, std::span<const TileIndex> corners, Block* taken,
                  WindowResults& results) {
  FLOODFRONT_KERNEL(step_windows)(pass, corners, taken, results);
}

}  // namespace floodfront::expansion
#endif
