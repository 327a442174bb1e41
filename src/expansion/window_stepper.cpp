#include "expansion/window_stepper.hpp"

#include <algorithm>
#include <utility>

#include "grid/threads.hpp"

namespace floodfront::expansion {
namespace {

// Fewer windows than this take less time than starting a thread.
constexpr std::size_t kWindowsForThreads = 4096;
constexpr std::size_t kWindowsInPart = 1024;

// The last step, from 0, in which one of `cells` was taken: the largest of bit-sliced numbers.
int latest_step(Block cells, const Timing& timing) {
  int step = 0;
  for (int bit = 2; bit >= 0; --bit) {
    Block later;
    for (int i = 0; i < 4; ++i) later[i] = cells[i] & timing[bit][i];
    if ((later[0] | later[1] | later[2] | later[3]) == 0) continue;
    cells = later;
    step |= 1 << bit;
  }
  return step;
}

}  // namespace

void WindowStepper::try_widening(Front& front, std::size_t most_patches) {
  if (first_links_.size() == 0) {
    first_links_ = ZeroedArray<std::uint32_t>(field_.tiles() / 2);
    found_ = ZeroedArray<std::uint8_t>(field_.tiles() / 2);
  }
  const TileIndex strip = field_.strip();
  new_patches_.clear();
  for (const Cell cell : front.cells) {
    const TileIndex south = tile_of(cell) % 2;
    const TileIndex east = tile_of(cell) / strip % 2;
    const TileIndex corner = tile_of(cell) - south - east * strip;
    std::uint32_t& newest = first_links_[corner / 2];  // here, the block's newest patch counted from 1
    if (newest == 0 || new_patches_[newest - 1].player != player_of(cell)) {
      new_patches_.push_back({{}, corner, player_of(cell), 0});
      newest = static_cast<std::uint32_t>(new_patches_.size());
      if (newest > most_patches) break;
    }
    new_patches_[newest - 1].cells[2 * east + south] |= bit_of(cell);
  }
  unlink_patches(new_patches_);
  if (new_patches_.size() > most_patches || !can_advance(new_patches_)) return;
  front.patches = new_patches_;
  front.patch_cells = std::ssize(front.cells);
  front.cells = {};
}

void WindowStepper::make_thin(Front& front) const {
  if (front.sole_player == kNobody) std::ranges::stable_sort(front.patches, {}, &Patch::player);
  for (const Patch& patch : front.patches) {
    for (int i = 0; i < 4; ++i) {
      const Cell first = held_by(patch.player, first_cell_of(tile_in_block(patch.corner, i, field_.strip())));
      for_each_bit(patch.cells[i], [&](int bit) { front.cells.push_back(first + bit); });
    }
  }
  front.patches = {};
}

bool WindowStepper::can_advance(std::span<const Patch> patches) const {
  return !field_.wraps() || std::ranges::none_of(patches, [&](const Patch& patch) {
    return field_.near_seam(field_.point_of(first_cell_of(patch.corner)), kBlockSide, kWindowSteps);
  });
}

void WindowStepper::advance(Front& front, int steps) {
  find_blocks(front.patches);
  link_patches(front.patches);
  const WindowPass pass{.field = field_,
                        .patches_end = &front.patches.back(),
                        .first_links = first_links_.data(),
                        .steps = steps,
                        .contest = field_.rules().ties == Ties::kNeutral ? ledger_.contest() : kNobody,
                        .timed = ledger_.wants_rounds()};

  const bool shared = threads_ > 1 && blocks_.size() >= kWindowsForThreads;
  const std::size_t parts = shared ? blocks_.size() / kWindowsInPart : 1;
  if (results_.size() < parts) results_.resize(parts);
  const auto for_each_part = [&](auto work) {
    if (!shared) return work(0);
    parallel_for(static_cast<std::int64_t>(parts), threads_,
                 [&](std::int64_t part, int /*worker*/) { work(part); });
  };
  for_each_part([&](std::size_t part) {
    const std::size_t first = blocks_.size() * part / parts;
    step_windows(pass, std::span(blocks_).subspan(first, blocks_.size() * (part + 1) / parts - first),
                 results_[part]);
  });
  for_each_part([&](std::size_t part) { take_gains(front, results_[part]); });

  unlink_patches(front.patches);
  front.patches.clear();
  front.patch_cells = 0;
  for (const WindowResults& results : std::span(results_).first(parts)) {
    count_gains(front, results);
    front.patches.insert(front.patches.end(), results.front.begin(), results.front.end());
    front.patch_cells += results.front_cells;
  }
  front.steps += steps;
}

// Lists, once each, the blocks of the other lattice that overlap a patch and have a free cell.
void WindowStepper::find_blocks(std::span<const Patch> patches) {
  const TileIndex strip = field_.strip();
  blocks_.resize(4 * patches.size());
  TileIndex* const blocks = blocks_.data();
  std::uint8_t* const found = found_.data();
  std::size_t overlapping = 0;
  for (const Patch& patch : patches) {
    const TileIndex north_west = patch.corner - strip - 1;
    for (int i = 0; i < 4; ++i) {
      const TileIndex corner = north_west + 2 * tile_in_block(0, i, strip);
      blocks[overlapping] = corner;
      overlapping += 1 - std::exchange(found[corner / 2], 1);
    }
  }
  const Tile* const free = field_.free();
  std::size_t open = 0;
  for (const TileIndex corner : std::span(blocks, overlapping)) {
    found[corner / 2] = 0;
    blocks[open] = corner;
    open += (free[corner] | free[corner + 1] | free[corner + strip] | free[corner + strip + 1]) != 0 ? 1 : 0;
  }
  blocks_.resize(open);
}

// Chains each block's patches in turn order, and appends the empty patch at which every chain ends.
void WindowStepper::link_patches(RawVector<Patch>& patches) {
  std::uint32_t link = 0;
  for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch)
    patch->next = std::exchange(first_links_[patch->corner / 2], ++link);
  patches.push_back({{}, 0, kNobody, 0});
}

void WindowStepper::unlink_patches(std::span<const Patch> patches) {
  for (const Patch& patch : patches) first_links_[patch.corner / 2] = 0;
}

// Each block belongs to one part, so parts may do this side by side.
void WindowStepper::take_gains(const Front& front, const WindowResults& results) {
  const TileIndex strip = field_.strip();
  Tile* const free = field_.free();
  for (const Gain& gain : results.gains)
    for (int i = 0; i < 4; ++i) free[tile_in_block(gain.corner, i, strip)] &= ~gain.cells[i];
  if (!ledger_.wants_cells()) return;

  std::array<std::int64_t, kWindowSteps> rounds{};
  for (int step = 0; step < kWindowSteps; ++step) rounds[step] = front.round_of(front.steps + 1 + step);
  for (std::size_t index = 0; index < results.gains.size(); ++index) {
    const Gain& gain = results.gains[index];
    for (int i = 0; i < 4; ++i) {
      const TileIndex tile = tile_in_block(gain.corner, i, strip);
      ledger_.write_owners(gain.player, tile, gain.cells[i]);
      if (!ledger_.wants_rounds() || gain.player == ledger_.contest()) continue;
      const Timing& timing = results.timings[index];
      ledger_.write_rounds(tile, gain.cells[i], {timing[0][i], timing[1][i], timing[2][i]}, rounds);
    }
  }
}

void WindowStepper::count_gains(const Front& front, const WindowResults& results) {
  for (const Gain& gain : results.gains) ledger_.count(gain.player, gain.count);
  if (!ledger_.wants_rounds()) return;
  int latest = -1;
  for (std::size_t index = 0; index < results.gains.size() && latest < kWindowSteps - 1; ++index) {
    const Gain& gain = results.gains[index];
    if (gain.player != ledger_.contest())
      latest = std::max(latest, latest_step(gain.cells, results.timings[index]));
  }
  if (latest >= 0) ledger_.note_round(front.round_of(front.steps + 1 + latest));
}

}  // namespace floodfront::expansion
