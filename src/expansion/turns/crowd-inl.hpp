// A window with several players in lockstep. At speed 1 a cell goes to the earliest of the players who
// are nearest to it, so the flood is played once for all of them and shared out afterwards.
// Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_CROWD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_CROWD_INL
#undef FLOODFRONT_EXPANSION_CROWD_INL
#else
#define FLOODFRONT_EXPANSION_CROWD_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "expansion/turns/window-inl.hpp"
#include "expansion/turns/window_kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

/// What one player takes in the centre of a window.
struct Share {
  Block cells;
  PlayerIndex player;
};

template <Neighbours kNeighbours>
class Crowd {
 public:
  explicit Crowd(const WindowPass& pass) : pass_(pass) {}

  /// The shares, in turn order, of the players in the patch lists that start at `first`.
  HWY_INLINE std::span<const Share> share_out(const Quarters& first, const Window& free) {
    flood(gather(first), free);
    shares_.clear();
    if (steps_ == 0) return shares_;
    Block unshared = keep_contenders();
    Block tied{};
    const bool neutral = pass_.contest != kNobody;
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      const PlayerIndex player = player_in(*entry);
      Quarters own{pass_.patches_end, pass_.patches_end, pass_.patches_end, pass_.patches_end};
      for (; entry != entries_.end() && player_in(*entry) == player; ++entry)
        own[quarter_in(*entry)] = patch_in(*entry);
      const bool takes_the_rest = entry == entries_.end() && (!neutral || shares_.empty());
      const Block reach = takes_the_rest ? unshared : nearest_to(window_of(own));
      tied = tied | (player == pass_.contest ? reach : reach & ~unshared);
      if (player != pass_.contest) shares_.push_back({reach & unshared, player});
      unshared = unshared & ~reach;
    }
    if (!neutral) return shares_;
    for (Share& share : shares_) share.cells = share.cells & ~tied;
    shares_.push_back({tied, pass_.contest});
    return shares_;
  }

  /// After `share_out`: the steps up to the last that takes a cell of the centre, and the cells that
  /// each takes there.
  [[nodiscard]] int steps() const { return steps_; }
  [[nodiscard]] const Window& ring(int step) const { return rings_[step]; }

 private:
  // A patch of the window, packed so that entries sort by player as plain numbers.
  using Entry = std::uint64_t;
  static Entry entry_of(PlayerIndex player, std::uint32_t link, int quarter) {
    return Entry{player} << 34 | Entry{link} << 2 | quarter;
  }
  static PlayerIndex player_in(Entry entry) { return static_cast<PlayerIndex>(entry >> 34); }
  static int quarter_in(Entry entry) { return static_cast<int>(entry & 3); }
  [[nodiscard]] const Patch* patch_in(Entry entry) const {
    return pass_.patches_end - static_cast<std::uint32_t>(entry >> 2);
  }

  // Lists the patches, and returns all their cells.
  HWY_INLINE Window gather(const Quarters& first) {
    entries_.clear();
    Block all[4];
    for (int quarter = 0; quarter < 4; ++quarter) {
      Block cells{};
      for (const Patch* patch = first[quarter]; patch != pass_.patches_end;
           patch = pass_.patches_end - patch->next) {
        entries_.push_back(
            entry_of(patch->player, static_cast<std::uint32_t>(pass_.patches_end - patch), quarter));
        cells = cells | patch->cells;
      }
      all[quarter] = cells;
    }
    return window_of(all[0], all[1], all[2], all[3]);
  }

  HWY_INLINE void flood(Window ring, Window free) {
    steps_ = 0;
    for (int step = 0; step < pass_.steps; ++step) {
      ring = spread<kNeighbours>(ring) & free;
      free = free ^ ring;
      rings_[step] = ring;
      steps_ = is_empty(ring & centre_cells()) ? steps_ : step + 1;
    }
  }

  // Walks the rings back from the centre, and keeps only the patches at which a shortest path to it
  // starts: in a crowd, the fewer part. Returns all that is taken in the centre.
  HWY_INLINE Block keep_contenders() {
    Window leading = empty_window();
    Window taken = empty_window();
    for (int step = steps_ - 1; step >= 0; --step) {
      leading = spread<kNeighbours>(rings_[step] & (leading | centre_cells()));
      taken = taken | rings_[step];
    }
    const std::array<Block, 4> starts = quarters_of(leading);
    std::size_t kept = 0;
    for (const Entry entry : entries_) {
      entries_[kept] = entry;
      kept += has_cells(patch_in(entry)->cells & starts[quarter_in(entry)]) ? 1 : 0;
    }
    entries_.resize(kept);
    std::sort(entries_.begin(), entries_.end());
    return centre_of(taken);
  }

  // The cells of the centre to which nobody is nearer than `front`.
  HWY_INLINE Block nearest_to(Window front) const {
    Window reached = empty_window();
    for (int step = 0; step < steps_; ++step) {
      front = spread<kNeighbours>(front) & rings_[step];
      reached = reached | front;
    }
    return centre_of(reached);
  }

  const WindowPass& pass_;
  Window rings_[kWindowSteps];
  int steps_ = 0;
  RawVector<Entry> entries_;
  RawVector<Share> shares_;
};

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
