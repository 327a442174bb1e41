#include "minesweeper/regions.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "minesweeper/disjoint_sets.hpp"

namespace floodfront {
namespace {

BitGrid inverted(BitGrid cells) {
  for (Word& word : cells.words()) word = ~word;
  if (cells.width() == 0) return cells;
  for (std::int64_t y = 0; y < cells.height(); ++y) cells.row(y).back() &= last_word_cells(cells.width());
  return cells;
}

// The cells from `first` up to `end`, and the group that they were first seen to be part of.
struct CellRun {
  std::int64_t first = 0;
  std::int64_t end = 0;
  std::size_t group = 0;
};

void find_runs(std::span<const Word> row, std::vector<CellRun>& runs) {
  runs.clear();
  Word carry = 0;
  for (std::size_t i = 0; i <= row.size(); ++i) {
    const Word word = i < row.size() ? row[i] : 0;
    for_each_bit(word ^ (word << 1 | carry), [&](int bit) {
      const auto x = static_cast<std::int64_t>(i) * kWordBits + bit;
      if ((word >> bit & 1) != 0) runs.push_back({.first = x});
      runs.back().end = x;
    });
    carry = word >> 63;
  }
}

}  // namespace

BitGrid dilated(const BitGrid& cells) {
  BitGrid wider(cells.width(), cells.height());
  const std::size_t words = cells.words_per_row();
  for (std::int64_t y = 0; y < cells.height() && words > 0; ++y) {
    const auto above = cells.row(std::max<std::int64_t>(y - 1, 0));
    const auto below = cells.row(std::min(y + 1, cells.height() - 1));
    const auto column = [&](std::size_t i) { return i < words ? above[i] | cells.row(y)[i] | below[i] : 0; };
    Word west = 0;
    Word here = column(0);
    for (std::size_t i = 0; i < words; ++i) {
      const Word east = column(i + 1);
      wider.row(y)[i] = west >> 63 | here << 1 | here | here >> 1 | east << 63;
      west = here;
      here = east;
    }
    wider.row(y).back() &= last_word_cells(cells.width());
  }
  return wider;
}

BitGrid zeros_of(const Board& board) { return inverted(dilated(board.mines)); }

BitGrid lone_cells_of(const Board& board, const BitGrid& zeros) {
  BitGrid others = dilated(zeros);
  for (std::size_t i = 0; i < others.words().size(); ++i) others.words()[i] |= board.mines.words()[i];
  return inverted(std::move(others));
}

std::vector<Point> component_starts(const BitGrid& cells) {
  DisjointSets<std::size_t> groups;
  std::vector<Point> starts;  // of each group
  std::vector<CellRun> above;
  std::vector<CellRun> runs;
  for (std::int64_t y = 0; y < cells.height(); ++y) {
    find_runs(cells.row(y), runs);
    auto next = above.begin();
    for (CellRun& run : runs) {
      while (next != above.end() && next->end < run.first) ++next;
      const auto touches = [&](auto upper) { return upper != above.end() && upper->first <= run.end; };
      if (!touches(next)) starts.push_back({run.first, y});
      run.group = touches(next) ? groups.find(next->group) : groups.add();
      for (auto upper = next; touches(upper); ++upper) groups.unite(run.group, upper->group);
    }
    above.swap(runs);
  }
  std::size_t kept = 0;
  for (std::size_t group = 0; group < starts.size(); ++group)
    if (groups.find(group) == group) starts[kept++] = starts[group];
  starts.resize(kept);
  return starts;
}

}  // namespace floodfront
