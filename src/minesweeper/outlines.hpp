// Counting the holes in a shape by following its outlines down the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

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

  struct Turn {
    std::int64_t edges_before = 0;  ///< the edges passed since `start`; of a cup's two, the first counts
    bool cup = false;
  };

  /// Begins below a row with `edges` edges, whose outlines come from a part that is swept separately.
  void start(std::size_t edges);

  /// Takes `turn_at(0)` to `turn_at(count - 1)`, which are in reading order.
  template <class TurnAt>
  void follow(std::size_t count, TurnAt turn_at);

  /// Goes on with `below`, which started at the row where this sweep ends. Both stop at a row's end, after
  /// passing the given numbers of edges.
  void append(std::int64_t edges_passed, Outlines below, std::int64_t edges_passed_below);

  /// The outlines that have closed around a gap.
  [[nodiscard]] std::int64_t holes() const { return holes_; }

 private:
  /// Ends are copied this many at a time, needed or not: a fixed size takes no branch.
  static constexpr std::size_t kStep = 32;

  void reserve(std::size_t turns);
  void pass(std::int64_t edges);

  // Ties two ends, and says whether they were of one outline. They become each other's partners.
  static bool tie(End* partners, End left, End right) {
    const End far_left = partners[left];
    const End far_right = partners[right];
    partners[far_left] = far_right;
    partners[far_right] = far_left;
    partners[left] = right;
    partners[right] = left;
    return far_left == right;
  }

  std::vector<End> partners_;  // of the first edges given to `start`, the upper end of edge i is 2 * i
  std::vector<End> spares_;    // a stack of unused pairs of partners, up to `spare_count_`
  std::vector<End> queue_;     // from `head_` up to `tail_`
  std::size_t spare_count_ = 0;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
  std::int64_t taken_ = 0;  // the edges that have left the queue's head
  std::int64_t holes_ = 0;
};

// Caps and cups come in no order that a processor could predict, so both run the same code: a cap moves a
// pair from the spares to the queue, a cup moves one back, and tying a spare pair changes nothing.
template <class TurnAt>
void Outlines::follow(std::size_t count, TurnAt turn_at) {
  reserve(count);
  End* const partners = partners_.data();
  End* const queue = queue_.data();
  const End* const last_tail = queue + queue_.size() - kStep - 2;
  End* spare = spares_.data() + spare_count_;
  End* head = queue + head_;
  End* tail = queue + tail_;
  std::int64_t taken = taken_;
  std::int64_t holes = holes_;

  for (std::size_t i = 0; i < count; ++i) {
    const Turn turn = turn_at(i);
    const std::ptrdiff_t cup = turn.cup;
    const std::int64_t straight = turn.edges_before - cup - taken;
    if (straight > std::ptrdiff_t{kStep} || straight > tail - head || tail > last_tail) [[unlikely]] {
      head_ = head - queue;
      tail_ = tail - queue;
      pass(straight);
      head = queue + head_;
      tail = queue + tail_;
    } else {
      End step[kStep];
      std::memcpy(step, head, sizeof step);
      std::memcpy(tail, step, sizeof step);
      head += straight;
      tail += straight;
    }
    taken += straight;

    End* const sources[] = {spare - 2, head};
    const End left = sources[cup][0];
    const End right = sources[cup][1];
    // Edges alternate: even ones start a run and odd ones a gap.
    holes += cup & taken & std::int64_t{tie(partners, left, right)};
    tail[0] = spare[0] = left;
    tail[1] = spare[1] = right;
    head += 2 * cup;
    taken += 2 * cup;
    tail += 2 - 2 * cup;
    spare += 4 * cup - 2;
  }

  spare_count_ = spare - spares_.data();
  head_ = head - queue;
  tail_ = tail - queue;
  taken_ = taken;
  holes_ = holes;
}

}  // namespace floodfront
