#include "chunk_flood.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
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

// Whether the cell was still open. It is not afterwards.
bool close_cell(BitGrid& open, Point cell) {
  if (!open.contains(cell.x, cell.y)) return false;
  const auto x = static_cast<std::size_t>(cell.x);
  Word& word = open.row(cell.y)[x / kWordBits];
  const Word bit = Word{1} << (x % kWordBits);
  if ((word & bit) == 0) return false;
  word &= ~bit;
  return true;
}

// Which way a position lies from a side of `size` cells: -1, 0 or 1.
int beyond(std::int64_t position, std::int64_t size) { return position < 0 ? -1 : position >= size ? 1 : 0; }

}  // namespace

// Breadth first. Each front is in order of owner, so the first walk to reach a cell is its least.
Flood flood_chunk(BitGrid open, std::vector<Arrival> arrivals, Neighbours neighbours, std::uint64_t limit,
                  std::span<std::uint64_t> owners) {
  std::ranges::sort(arrivals, {}, &Arrival::walk);
  for (const Arrival& arrival : arrivals)
    if (arrival.walk.distance == 0) open.set(arrival.cell.x, arrival.cell.y);

  Flood flood;
  std::vector<Arrival> front;
  std::vector<Arrival> next;
  const auto take = [&](Walk walk, Point cell) {
    if (!close_cell(open, cell)) return;
    next.push_back({walk, cell});
    if (!owners.empty()) owners[cell.y * open.width() + cell.x] = walk.owner;
    if (cell.x == 0 || cell.y == 0 || cell.x == open.width() - 1 || cell.y == open.height() - 1)
      flood.rim.push_back({walk, cell});
  };
  auto coming = arrivals.begin();
  const auto admit_up_to = [&](Walk walk) {
    for (; coming != arrivals.end() && coming->walk <= walk; ++coming) take(coming->walk, coming->cell);
  };
  while (!front.empty() || coming != arrivals.end()) {
    const std::uint64_t distance = front.empty() ? coming->walk.distance : front[0].walk.distance + 1;
    if (distance > limit) break;
    for (const Arrival& from : front) {
      const Walk walk{distance, from.walk.owner};
      admit_up_to(walk);
      for_each_neighbour(from.cell, neighbours, [&](Point cell) { take(walk, cell); });
    }
    admit_up_to({distance, std::numeric_limits<std::uint64_t>::max()});
    flood.cells += std::ssize(next);
    front.swap(next);
    next.clear();
  }
  return flood;
}

std::size_t Rims::Chunk::slot_of(Point cell) {
  if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height)
    throw Error("a cell is outside its chunk");
  walks.resize(2 * (width + height));
  origins.resize(walks.size());
  if (cell.y == 0) return cell.x;
  if (cell.y == height - 1) return width + cell.x;
  return 2 * width + (cell.x == 0 ? 0 : height) + cell.y;
}

Arrival Rims::Chunk::arrival_at(std::size_t slot) const {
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

void Rims::add(std::size_t chunk, std::span<const Arrival> rim) {
  Chunk& here = chunks_.at(chunk);
  for (const Arrival& arrival : rim) {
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

std::vector<Arrival> Rims::take_news(std::size_t chunk) {
  Chunk& here = chunks_.at(chunk);
  std::vector<Arrival> news;
  for (const std::size_t slot : std::exchange(here.news, {})) {
    if (here.origins[slot] != Origin::kOutsideAndNew) continue;
    here.origins[slot] = Origin::kOutside;
    news.push_back(here.arrival_at(slot));
  }
  return news;
}

std::vector<Arrival> Rims::entries(std::size_t chunk) const {
  const Chunk& here = chunks_.at(chunk);
  std::vector<Arrival> found;
  for (std::size_t slot = 0; slot < here.origins.size(); ++slot)
    if (here.origins[slot] != Origin::kInside) found.push_back(here.arrival_at(slot));
  return found;
}

}  // namespace floodfront::python
