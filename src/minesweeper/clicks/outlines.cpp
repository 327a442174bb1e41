#include "minesweeper/clicks/outlines.hpp"

#include <algorithm>

namespace floodfront {

void Outlines::start(std::size_t edges) {
  partners_.resize(2 * edges);
  queue_.resize(std::max(queue_.size(), 2 * edges));
  for (End edge = 0; edge < edges; ++edge) {
    partners_[2 * edge] = queue_[edge] = 2 * edge + 1;
    partners_[2 * edge + 1] = 2 * edge;
  }
  spare_count_ = head_ = 0;
  tail_ = edges;
  taken_ = holes_ = 0;
}

// Makes sure that nothing runs out, should all the turns be caps or all be cups.
void Outlines::reserve(std::size_t turns) {
  const auto grow = [](auto& items, std::size_t size) {
    if (items.size() < size) items.resize(size + size / 2);
  };
  grow(queue_, 3 * (tail_ - head_ + 2 * turns + 2 * kStep));
  grow(cups_, turns);
  grow(spares_, std::max(spare_count_, turns) + turns);
  while (spare_count_ < turns) {
    const auto left = static_cast<End>(partners_.size());
    partners_.push_back(left + 1);
    partners_.push_back(left);
    spares_[spare_count_++] = {left, left + 1};
  }
}

// Joins the outlines that two ends belong to, and says whether they were the same one. The two ends are left
// as each other's partners, fit to be a spare pair.
bool Outlines::tie(Pair ends) {
  const End far_left = partners_[ends.left];
  const End far_right = partners_[ends.right];
  partners_[far_left] = far_right;
  partners_[far_right] = far_left;
  partners_[ends.left] = ends.right;
  partners_[ends.right] = ends.left;
  return far_left == ends.right;
}

void Outlines::tie_cups(std::span<const Cup> cups) {
  std::int64_t holes = 0;
  Pair* spare = spares_.data() + spare_count_;
  for (const Cup cup : cups) {
    holes += End{tie(cup.ends)} & cup.first_edge;
    *spare++ = cup.ends;
  }
  spare_count_ += cups.size();
  holes_ += holes;
}

// Moves `edges` ends from the queue's head to its tail, and leaves room for a step.
void Outlines::pass(std::int64_t edges) {
  const std::size_t length = tail_ - head_;
  auto moved = static_cast<std::size_t>(edges);
  if (moved > length) moved %= length;
  if (tail_ + moved + kStep + 2 > queue_.size()) {
    std::memmove(queue_.data(), queue_.data() + head_, length * sizeof(End));
    head_ = 0;
    tail_ = length;
  }
  std::copy_n(queue_.data() + head_, moved, queue_.data() + tail_);
  head_ += moved;
  tail_ += moved;
}

void Outlines::append(std::int64_t edges_passed, Outlines below, std::int64_t edges_passed_below) {
  reserve(0);
  pass(edges_passed - taken_);
  below.reserve(0);
  below.pass(edges_passed_below - below.taken_);

  const auto offset = static_cast<End>(partners_.size());
  for (const End partner : below.partners_) partners_.push_back(offset + partner);
  // Going east, an outline closes at its last crossing of the seam. What it encloses lies just west of
  // that, and is a gap if the edge starts a run.
  for (End edge = 0; edge < tail_ - head_; ++edge)
    if (tie({queue_[head_ + edge], offset + 2 * edge}) && edge % 2 == 0) ++holes_;

  queue_ = std::move(below.queue_);
  head_ = below.head_;
  tail_ = below.tail_;
  for (std::size_t i = head_; i < tail_; ++i) queue_[i] += offset;
  taken_ = edges_passed;
  holes_ += below.holes_;
}

}  // namespace floodfront
