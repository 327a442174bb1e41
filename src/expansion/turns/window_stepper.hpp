// The path for wide fronts: finds the blocks that a front can reach, has their windows stepped, and
// enters the results.
#pragma once

#include <vector>

#include "expansion/front.hpp"
#include "expansion/ledger.hpp"
#include "expansion/turns/window_kernel.hpp"

namespace floodfront::expansion {

class WindowStepper {
 public:
  WindowStepper(Field& field, Ledger& ledger, int threads)
      : field_(field), ledger_(ledger), threads_(threads) {}

  /// Makes a thin front wide if that takes at most `most_patches` and it `can_advance` then.
  void try_widening(Front& front, std::size_t most_patches);
  void make_thin(Front& front) const;

  /// Windows know nothing of wrapping, so they cannot serve patches near an edge that wraps.
  [[nodiscard]] bool can_advance(std::span<const Patch> patches) const;

  /// Takes 1 to kWindowSteps steps. Time O(patches).
  void advance(Front& front, int steps);

 private:
  void link_patches(RawVector<Patch>& patches);
  void unlink_patches(std::span<const Patch> patches);
  void find_blocks(std::span<const Patch> patches);
  void sort_blocks();
  template <class Use>
  void step_in_parts(const WindowPass& pass, Use use);
  void write_gains(const WindowResults& results, std::int64_t first_round, bool timed);
  void note_last_round(WindowPass pass, const Front& front);
  void take_blocks();

  Field& field_;
  Ledger& ledger_;
  int threads_;
  // Both are by a block's corner / 2, and all zero between calls.
  ZeroedArray<std::uint32_t> first_links_;
  ZeroedArray<std::uint8_t> found_;
  RawVector<TileIndex> blocks_;
  RawVector<Block> taken_;  // in each of `blocks_`
  RawVector<Patch> next_front_;
  std::vector<WindowResults> results_;  // one for each thread
};

}  // namespace floodfront::expansion
