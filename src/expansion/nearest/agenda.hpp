// The tiles that wait for a visit, soonest first.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "expansion/nearest/tile.hpp"

namespace floodfront::expansion {

/// A time of 0 or more, and a tile, in one number that sorts by both: the tile takes the place of the time's
/// last digits. No appointment is 0.
struct Appointment {
  static constexpr int kTileBits = 24;
  std::uint64_t order;

  Appointment(double time, TileIndex tile)
      : order((std::bit_cast<std::uint64_t>(time + 1) & ~low_bits(kTileBits)) | tile) {}
  explicit Appointment(std::uint64_t packed) : order(packed) {}
  [[nodiscard]] TileIndex tile() const { return static_cast<TileIndex>(order & low_bits(kTileBits)); }
};
static_assert(kMaxCells / kTileCells + 2 * kMaxSide / kTileSide < 1 << Appointment::kTileBits);

/// A binary heap. A tile that is brought forward leaves its old entry behind, to be skipped.
class Agenda {
 public:
  /// For the tiles from `first` up to `end`.
  Agenda(TileIndex first, TileIndex end) : first_(first), due_(end - first) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  void add(Appointment appointment) {
    std::uint64_t& due = due_[appointment.tile() - first_];
    if (due != 0 && due <= appointment.order) return;
    due = appointment.order;
    heap_.push_back(due);
    rise(heap_.size() - 1, due);
  }

  [[nodiscard]] Appointment next() const { return Appointment(heap_.front()); }

  void remove(TileIndex tile) {
    due_[tile - first_] = 0;
    while (!empty() && due_[next().tile() - first_] != next().order) pop();
  }

 private:
  void rise(std::size_t hole, std::uint64_t order) {
    for (; hole > 0 && heap_[(hole - 1) / 2] > order; hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = order;
  }

  // Which child is the lesser is a coin toss, and std::pop_heap would branch on it.
  void pop() {
    std::size_t hole = 0;
    for (std::size_t child = 1; child + 1 < heap_.size(); child = 2 * hole + 1) {
      child += heap_[child + 1] < heap_[child] ? 1 : 0;
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, heap_.back());
    heap_.pop_back();
  }

  TileIndex first_;
  ZeroedArray<std::uint64_t> due_;  // each tile's entry, or 0
  std::vector<std::uint64_t> heap_;
};

}  // namespace floodfront::expansion
