// Up to 8 steps of every player near a block, without touching memory in between.
//
// A block's window is the block and 8 cells all round it, which is all that can affect it in 8 steps.
// That is exactly four blocks of the lattice that is offset by one tile each way, so the results of one
// pass are the next one's input as they stand, and the two lattices take turns.
#pragma once

#include <span>

#include "expansion/front.hpp"
#include "expansion/kernel_probe.hpp"

namespace floodfront::expansion {

inline constexpr int kWindowSteps = 8;

/// What the windows of one pass read. Nothing in it changes until all of them are done.
struct WindowPass {
  const Field& field;
  /// Link n is `patches_end[-n]`. Link 0 ends a list, at an empty patch of nobody's.
  const Patch* patches_end;
  /// At corner / 2, the link to a block's first patch.
  const std::uint32_t* first_links;
  int steps;
  PlayerIndex contest;  ///< kNobody unless ties are neutral
  /// Bit s is set if step s, from 0, is the last of a round and not of the pass. If none is, no
  /// `WindowResults::timings` are made.
  unsigned round_ends;
  KernelProbe& probe;
};

/// What one player took in one block.
struct Gain {
  Block cells;
  TileIndex corner;
  PlayerIndex player;
  std::uint32_t count;
};

/// For each cell of a block, the rounds that ended before it was taken: a Block for each bit of that number.
using Timing = std::array<Block, 3>;

struct WindowResults {
  RawVector<Patch> front;
  std::int64_t front_cells = 0;
  RawVector<Gain> gains;
  RawVector<Timing> timings;  ///< one for each gain
};

/// Replaces `results` with those of the blocks at `corners`, and gives in `taken` all that is taken in each.
void step_windows(const WindowPass& pass, std::span<const TileIndex> corners, Block* taken,
                  WindowResults& results);

}  // namespace floodfront::expansion
