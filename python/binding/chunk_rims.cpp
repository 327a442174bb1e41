#include "chunk_rims.hpp"

#include <algorithm>
#include <utility>

#include "floodfront/error.hpp"

namespace floodfront::python {
namespace {

template <class Visit>
void for_each_neighbour(Point cell, Neighbours neighbours, Visit visit) {
  const auto [x, y] = cell;
  visit(Point{x - 1, y}), visit(Point{x + 1, y}), visit(Point{x, y - 1}), visit(Point{x, y + 1});
  if (neighbours == Neighbours::kFour) return;
  visit(Point{x - 1, y - 1}), visit(Point{x + 1, y - 1}), visit(Point{x - 1, y + 1}),
      visit(Point{x + 1, y + 1});
}

// Which way a position lies from a side of `size` cells: -1, 0 or 1.
int beyond(std::int64_t position, std::int64_t size) { return position < 0 ? -1 : position >= size ? 1 : 0; }

}  // namespace

std::size_t Rims::Chunk::slot_of(Point cell) {
  if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height)
    throw Error("a cell is outside its chunk");
  walks.resize(2 * (width + height));
  origins.resize(walks.size());
  if (cell.y == 0) return cell.x;
  if (cell.y == height - 1) return width + cell.x;
  return 2 * width + (cell.x == 0 ? 0 : height) + cell.y;
}

WalkEnd Rims::Chunk::arrival_at(std::size_t slot) const {
  const auto at = static_cast<std::int64_t>(slot);
  if (at < 2 * width) return {walks[slot], {at % width, at < width ? 0 : height - 1}};
  const std::int64_t down = at - 2 * width;
  return {walks[slot], {down < height ? 0 : width - 1, down % height}};
}

Rims::Rims(const std::vector<std::int64_t>& widths, const std::vector<std::int64_t>& heights, Rules rules,
           std::uint64_t limit)
    : columns_(std::ssize(widths)), rows_(std::ssize(heights)), rules_(rules), limit_(limit) {
  for (const std::int64_t height : heights)
    for (const std::int64_t width : widths) chunks_.push_back({.width = width, .height = height});
}

void Rims::add(std::size_t chunk, std::span<const WalkEnd> rim) {
  Chunk& here = chunks_.at(chunk);
  for (const WalkEnd& arrival : rim) {
    const std::size_t slot = here.slot_of(arrival.cell);
    // An equal walk is one that has just come in, and may go straight out into a third chunk.
    if (arrival.walk > here.walks[slot]) continue;
    if (arrival.walk < here.walks[slot]) here.origins[slot] = Origin::kInside;
    here.walks[slot] = arrival.walk;
    if (arrival.walk.distance >= limit_) continue;
    const Walk onward{arrival.walk.distance + 1, arrival.walk.owner};
    for_each_neighbour(arrival.cell, rules_.neighbours,
                       [&](Point target) { step_out(chunk, target, onward); });
  }
}

// `target` is counted from the corner of `chunk`.
void Rims::step_out(std::size_t chunk, Point target, Walk walk) {
  const int across = beyond(target.x, chunks_[chunk].width);
  const int down = beyond(target.y, chunks_[chunk].height);
  if (across == 0 && down == 0) return;
  const std::int64_t column = static_cast<std::int64_t>(chunk) % columns_ + across;
  const std::int64_t row = static_cast<std::int64_t>(chunk) / columns_ + down;
  if (beyond(column, columns_) != 0 && rules_.wrap != Wrap::kX && rules_.wrap != Wrap::kBoth) return;
  if (beyond(row, rows_) != 0 && rules_.wrap != Wrap::kY && rules_.wrap != Wrap::kBoth) return;

  const std::size_t index = (row + rows_) % rows_ * columns_ + (column + columns_) % columns_;
  Chunk& there = chunks_[index];
  if (across != 0) target.x = across > 0 ? 0 : there.width - 1;
  if (down != 0) target.y = down > 0 ? 0 : there.height - 1;
  const std::size_t slot = there.slot_of(target);
  if (walk >= there.walks[slot]) return;
  there.walks[slot] = walk;
  if (std::exchange(there.origins[slot], Origin::kOutsideAndNew) != Origin::kOutsideAndNew)
    there.news.push_back(slot);
  if (!std::exchange(there.waiting, true)) waiting_.push_back(index);
}

std::vector<std::size_t> Rims::take_waiting() {
  for (const std::size_t chunk : waiting_) chunks_[chunk].waiting = false;
  std::vector<std::size_t> waiting = std::exchange(waiting_, {});
  std::erase_if(waiting, [&](std::size_t chunk) { return chunks_[chunk].news.empty(); });
  return waiting;
}

std::vector<WalkEnd> Rims::take_news(std::size_t chunk) {
  Chunk& here = chunks_.at(chunk);
  std::vector<WalkEnd> news;
  for (const std::size_t slot : std::exchange(here.news, {})) {
    if (here.origins[slot] != Origin::kOutsideAndNew) continue;
    here.origins[slot] = Origin::kOutside;
    news.push_back(here.arrival_at(slot));
  }
  return news;
}

std::vector<WalkEnd> Rims::entries(std::size_t chunk) const {
  const Chunk& here = chunks_.at(chunk);
  std::vector<WalkEnd> found;
  for (std::size_t slot = 0; slot < here.origins.size(); ++slot)
    if (here.origins[slot] != Origin::kInside) found.push_back(here.arrival_at(slot));
  return found;
}

}  // namespace floodfront::python
