// Counting the holes in a shape by following its outlines down the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/compiler.hpp"

namespace floodfront {

/// The outlines that a sweep in reading order has met and not yet closed. An outline crosses a row at an
/// *edge*, where a run starts or ends. The sweep holds the loose ends of the outlines in a queue, in the
/// order of the edges that it will come to, and knows for each the other end of the same outline.
///
/// Most edges go straight on into the next row, and cost nothing but a copy. Only turns matter: a *cap* (∩)
/// starts an outline with two ends, and a *cup* (∪) ties two neighbouring ends together.
class Outlines {
 public:
  using End = std::uint32_t;

  /// Twice the edges before the turn, plus 1 for a cup. Of a cup's two edges, the first counts as before it.
  using Turn = std::uint16_t;

  /// Begins below a row with `edges` edges, whose outlines come from a part that is swept separately.
  void start(std::size_t edges);

  /// Takes turns in reading order, whose edges are counted from the `first_edge`th since `start`. It is
  /// inline so that it is compiled for the caller's instruction set.
  FLOODFRONT_ALWAYS_INLINE void follow(std::span<const Turn> turns, std::int64_t first_edge);

  /// Goes on with `below`, which started at the row where this sweep ends. Both stop at a row's end, after
  /// passing the given numbers of edges.
  void append(std::int64_t edges_passed, Outlines below, std::int64_t edges_passed_below);

  /// The outlines that have closed around a gap.
  [[nodiscard]] std::int64_t holes() const { return holes_; }

 private:
  struct Pair {
    End left, right;
  };

  struct Cup {
    Pair ends;
    End first_edge;  // even if the cup closes a run, and odd if it closes a gap
  };

  // Ends are copied this many at a time, needed or not: a fixed size takes no branch.
  static constexpr std::ptrdiff_t kStep = 32;

  FLOODFRONT_ALWAYS_INLINE static void copy_step(const End* from, End* to);
  void reserve(std::size_t turns);
  void pass(std::int64_t edges);
  void tie_cups(std::span<const Cup> cups);
  bool tie(Pair ends);

  std::vector<End> partners_;  // of the first edges given to `start`, the upper end of edge i is 2 * i
  std::vector<Pair> spares_;   // a stack of unused pairs of partners, up to `spare_count_`
  std::vector<End> queue_;     // from `head_` up to `tail_`
  std::vector<Cup> cups_;      // scratch
  std::size_t spare_count_ = 0;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::int64_t taken_ = 0;  // the edges that have left the queue's head
  std::int64_t holes_ = 0;
};

// What is copied past the ends that matter may be wrong, so an overlap does no harm.
inline void Outlines::copy_step(const End* from, End* to) {
  for (std::ptrdiff_t i = 0; i < kStep; i += sizeof(Bytes32) / sizeof(End)) {
    Bytes32 ends;
    std::memcpy(&ends, from + i, sizeof ends);
    std::memcpy(to + i, &ends, sizeof ends);
  }
}

// No processor can predict the order of caps and cups, so each turn is written down as both, and then only
// the right pointers move on. The ties wait for a loop of their own, where they hold up no other load.
inline void Outlines::follow(std::span<const Turn> turns, std::int64_t first_edge) {
  reserve(turns.size());
  End* const queue = queue_.data();
  const End* const last_tail = queue + queue_.size() - kStep - 2;
  End* head = queue + head_;
  End* tail = queue + tail_;
  const Pair* spare = spares_.data() + spare_count_;
  Cup* next_cup = cups_.data();
  std::int64_t taken = taken_ - first_edge;

  for (const Turn turn : turns) {
    const std::ptrdiff_t cup = turn & 1;
    const std::int64_t edge = (turn >> 1) - cup;
    const std::int64_t straight = edge - taken;
    if (straight > kStep || straight > tail - head || tail > last_tail) [[unlikely]] {
      head_ = head - queue;
      tail_ = tail - queue;
      pass(straight);
      head = queue + head_;
      tail = queue + tail_;
    } else {
      copy_step(head, tail);
      head += straight;
      tail += straight;
    }
    std::memcpy(&next_cup->ends, head, sizeof(Pair));
    next_cup->first_edge = static_cast<End>(first_edge + edge);
    std::memcpy(tail, spare - 1, sizeof(Pair));
    next_cup += cup;
    head += 2 * cup;
    taken = edge + 2 * cup;
    spare -= 1 - cup;
    tail += 2 - 2 * cup;
  }

  head_ = head - queue;
  tail_ = tail - queue;
  spare_count_ = spare - spares_.data();
  taken_ = first_edge + taken;
  tie_cups({cups_.data(), next_cup});
}

}  // namespace floodfront
