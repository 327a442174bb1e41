#include "expansion/turns/window_stepper.hpp"

#include <algorithm>
#include <mutex>
#include <string_view>
#include <utility>

#include "base/threads.hpp"

namespace floodfront::expansion {
namespace {

// Fewer windows than this take less time than starting a thread.
constexpr std::size_t kWindowsForThreads = 4096;
constexpr std::size_t kWindowsInPart = 256;

// If one mark in this many is set, a scan of all marks is a cheap way to sort the blocks.
constexpr std::size_t kDenseBlocks = 12;

// The patches of a smaller front fit in the cache in any order.
constexpr std::size_t kCrowdCells = 1 << 16;

// The largest of the numbers that `timing` gives `cells`.
int latest(Block cells, const Timing& timing) {
  int number = 0;
  for (int bit = 2; bit >= 0; --bit) {
    const Block later = cells & timing[bit];
    if (!has_cells(later)) continue;
    cells = later;
    number |= 1 << bit;
  }
  return number;
}

constexpr Timing kOneRound{};

unsigned round_ends(const Front& front, int steps) {
  unsigned ends = 0;
  for (int step = 0; step < steps - 1; ++step)
    ends |= (front.steps + 1 + step) % front.speed == 0 ? 1U << step : 0;
  return ends;
}

// By tile of a patch: the cells that can reach the block at the patch's opposite corner in one pass.
// The patch's other three tiles always can.
constexpr Block within_reach_across(Neighbours neighbours) {
  Block reach{};
  for (int tile = 0; tile < 4; ++tile) {
    for (int bit = 0; bit < 64; ++bit) {
      const int dx = tile / 2 == 0 ? kTileSide - bit % kTileSide : bit % kTileSide + 1;
      const int dy = tile % 2 == 0 ? kTileSide - bit / kTileSide : bit / kTileSide + 1;
      if (neighbours == Neighbours::kEight || dx + dy <= kWindowSteps) reach[tile] |= Tile{1} << bit;
    }
  }
  return reach;
}
constexpr Block kFourReach = within_reach_across(Neighbours::kFour);
constexpr Block kEightReach = within_reach_across(Neighbours::kEight);

}  // namespace

void WindowStepper::try_widening(Front& front, std::size_t most_patches) {
  if (first_links_.size() == 0) {
    first_links_ = ZeroedArray<std::uint32_t>(field_.tiles() / 2);
    found_ = ZeroedArray<std::uint8_t>(field_.tiles() / 2);
  }
  const TileIndex strip = field_.strip();
  // In turn order, a crowd's cells are all over the map, and so would the patches of one window be.
  const std::size_t columns = field_.tiles() / strip / 2 + 1;
  RawVector<Cell> by_column;
  if (front.sole_player == kNobody && front.cells.size() > std::max(kCrowdCells, columns))
    by_column = sorted_by(front.cells, columns, [strip](Cell cell) { return tile_of(cell) / (2 * strip); });

  RawVector<Patch> patches;
  patches.reserve(most_patches + 2);
  for (const Cell cell : by_column.empty() ? front.cells : by_column) {
    const TileIndex south = tile_of(cell) % 2;
    const TileIndex east = tile_of(cell) / strip % 2;
    const TileIndex corner = tile_of(cell) - south - east * strip;
    std::uint32_t& newest = first_links_[corner / 2];  // here, the block's newest patch counted from 1
    if (newest == 0 || patches[newest - 1].player != player_of(cell)) {
      patches.push_back({{}, corner, player_of(cell), 0});
      newest = static_cast<std::uint32_t>(patches.size());
      if (newest > most_patches) break;
    }
    patches[newest - 1].cells[2 * east + south] |= bit_of(cell);
  }
  unlink_patches(patches);
  if (patches.size() > most_patches || !can_advance(patches)) return;
  front.patches = std::move(patches);
  front.patch_cells = std::ssize(front.cells);
  front.cells = RawVector<Cell>();
}

void WindowStepper::make_thin(Front& front) const {
  if (front.sole_player == kNobody)
    std::ranges::sort(front.patches, {},
                      [](const Patch& patch) { return std::pair(patch.player, patch.corner); });
  for (const Patch& patch : front.patches) {
    for (int i = 0; i < 4; ++i) {
      const Cell first = held_by(patch.player, first_cell_of(tile_in_block(patch.corner, i, field_.strip())));
      for_each_bit(patch.cells[i], [&](int bit) { front.cells.push_back(first + bit); });
    }
  }
  front.patches = RawVector<Patch>();
}

bool WindowStepper::can_advance(std::span<const Patch> patches) const {
  return !field_.wraps() || std::ranges::none_of(patches, [&](const Patch& patch) {
    return field_.near_seam(field_.point_of(first_cell_of(patch.corner)), kBlockSide, kWindowSteps);
  });
}

// Steps the windows a part at a time, so that the results stay in the cache, and hands each part's to
// `use`, perhaps on several threads at once.
template <class Use>
void WindowStepper::step_in_parts(const WindowPass& pass, Use use) {
  const int threads = blocks_.size() < kWindowsForThreads ? 1 : threads_;
  if (std::ssize(results_) < threads) results_.resize(threads);
  taken_.resize(blocks_.size());
  const auto step_part = [&](std::size_t part, int worker) {
    const std::size_t first = part * kWindowsInPart;
    const std::span corners =
        std::span(blocks_).subspan(first, std::min(kWindowsInPart, blocks_.size() - first));
    step_windows(pass, corners, &taken_[first], results_[worker]);
    use(results_[worker]);
  };
  const std::size_t parts = (blocks_.size() + kWindowsInPart - 1) / kWindowsInPart;
  if (threads > 1) return parallel_for(static_cast<std::int64_t>(parts), threads, step_part);
  for (std::size_t part = 0; part < parts; ++part) step_part(part, 0);
}

void WindowStepper::advance(Front& front, int steps) {
  find_blocks(front.patches);
  link_patches(front.patches);
  const WindowPass pass{.field = field_,
                        .patches_end = &front.patches.back(),
                        .first_links = first_links_.data(),
                        .steps = steps,
                        .contest = field_.rules().ties == Ties::kNeutral ? ledger_.contest() : kNobody,
                        .round_ends = ledger_.writes_rounds() ? round_ends(front, steps) : 0,
                        .probe = ledger_.probe()};
  ledger_.probe().note(GrowthKernel::kWindows);
  next_front_.clear();
  // Each new buffer costs its page faults again, so it is made large enough to last.
  if (next_front_.capacity() < 2 * front.patches.size()) next_front_.reserve(8 * front.patches.size());
  front.patch_cells = 0;
  std::mutex guard;
  step_in_parts(pass, [&](const WindowResults& results) {
    if (ledger_.wants_cells()) write_gains(results, front.round_of(front.steps + 1), pass.round_ends != 0);
    const std::scoped_lock lock(guard);
    for (const Gain& gain : results.gains) ledger_.count(gain.player, gain.count);
    next_front_.insert(next_front_.end(), results.front.begin(), results.front.end());
    front.patch_cells += results.front_cells;
  });
  if (ledger_.wants_rounds()) note_last_round(pass, front);
  take_blocks();

  unlink_patches(front.patches);
  front.steps += steps;
  // Among many fronts, swapping would in time leave each with the room that the largest needs.
  if (front.sole_player == kNobody) {
    front.patches.swap(next_front_);
  } else {
    front.patches = next_front_;
  }
}

// Lists, once each, the blocks of the other lattice that have a free cell and a patch within reach.
void WindowStepper::find_blocks(std::span<const Patch> patches) {
  const TileIndex strip = field_.strip();
  const Block reach = field_.rules().neighbours == Neighbours::kFour ? kFourReach : kEightReach;
  const Tile* const free = field_.free();
  std::uint8_t* const found = found_.data();
  blocks_.resize(4 * patches.size());
  TileIndex* const blocks = blocks_.data();
  std::size_t count = 0;
  for (const Patch& patch : patches) {
    const Block& cells = patch.cells;
    std::array<TileIndex, 4> corners;
    std::array<std::uint8_t, 4> fresh;
    for (int i = 0; i < 4; ++i) {
      const TileIndex corner = patch.corner - strip - 1 + 2 * tile_in_block(0, i, strip);
      const Tile near = cells[i] | cells[i ^ 1] | cells[i ^ 2] | (cells[3 - i] & reach[3 - i]);
      const Tile open = free[corner] | free[corner + 1] | free[corner + strip] | free[corner + strip + 1];
      corners[i] = corner;
      fresh[i] =
          static_cast<std::uint8_t>(near != 0) & static_cast<std::uint8_t>(open != 0) & ~found[corner / 2];
    }
    for (int i = 0; i < 4; ++i) found[corners[i] / 2] |= fresh[i];
    for (int i = 0; i < 4; ++i) {
      blocks[count] = corners[i];
      count += fresh[i];
    }
  }
  blocks_.resize(count);
  if (count * kDenseBlocks > found_.size()) sort_blocks();
  for (const TileIndex corner : blocks_) found[corner / 2] = 0;
}

// In the field's own order, windows read memory in a stream, and so will those of the next pass.
void WindowStepper::sort_blocks() {
  const TileIndex parity = blocks_.front() % 2;
  const std::string_view marks(reinterpret_cast<const char*>(found_.data()), found_.size());
  std::size_t mark = 0;
  for (TileIndex& corner : blocks_) {
    if (marks[mark] == 0) mark = marks.find('\1', mark);
    corner = 2 * static_cast<TileIndex>(mark++) + parity;
  }
}

// Chains each block's patches in turn order, and appends the empty patch at which every chain ends.
void WindowStepper::link_patches(RawVector<Patch>& patches) {
  for (std::uint32_t link = 1; link <= patches.size(); ++link) {
    Patch& patch = patches[patches.size() - link];
    patch.next = std::exchange(first_links_[patch.corner / 2], link);
  }
  patches.push_back({{}, 0, kNobody, 0});
}

void WindowStepper::unlink_patches(std::span<const Patch> patches) {
  for (const Patch& patch : patches) first_links_[patch.corner / 2] = 0;
}

void WindowStepper::write_gains(const WindowResults& results, std::int64_t first_round, bool timed) {
  if (ledger_.can_hold()) return ledger_.hold(results.gains);
  for (std::size_t index = 0; index < results.gains.size(); ++index) {
    const Gain& gain = results.gains[index];
    const Timing& timing = timed ? results.timings[index] : kOneRound;
    for (int i = 0; i < 4; ++i)
      ledger_.write_tile(gain.player, tile_in_block(gain.corner, i, field_.strip()), gain.cells[i],
                         first_round, {timing[0][i], timing[1][i], timing[2][i]});
  }
}

// A player who is left in the front took a cell in the last step. If none is, the pass is played again
// with a clock, which would slow every other pass for nothing.
void WindowStepper::note_last_round(WindowPass pass, const Front& front) {
  const auto is_owned = [&](const auto& part) { return part.player != ledger_.contest(); };
  if (std::ranges::any_of(next_front_, is_owned))
    return ledger_.note_round(front.round_of(front.steps + pass.steps));
  pass.round_ends = round_ends(front, pass.steps);
  std::mutex guard;
  step_in_parts(pass, [&](const WindowResults& results) {
    const std::scoped_lock lock(guard);
    for (std::size_t index = 0; index < results.gains.size(); ++index) {
      if (!is_owned(results.gains[index])) continue;
      const int later = pass.round_ends != 0 ? latest(results.gains[index].cells, results.timings[index]) : 0;
      ledger_.note_round(front.round_of(front.steps + 1) + later);
    }
  });
}

void WindowStepper::take_blocks() {
  const TileIndex strip = field_.strip();
  Tile* const free = field_.free();
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    const TileIndex corner = blocks_[index];
    const Block taken = taken_[index];
    for (int i = 0; i < 4; ++i) free[tile_in_block(corner, i, strip)] &= ~taken[i];
  }
}

}  // namespace floodfront::expansion
