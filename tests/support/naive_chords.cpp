#include "support/naive_chords.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace floodfront::test {
namespace {

/// Cells are numbered in reading order.
struct Layout {
  explicit Layout(const Board& board) : size(static_cast<int>(board.mines.cells())), near(size) {
    for (int y = 0; y < board.height(); ++y)
      for (int x = 0; x < board.width(); ++x) {
        for (int ny = y - 1; ny <= y + 1; ++ny)
          for (int nx = x - 1; nx <= x + 1; ++nx)
            if (board.mines.contains(nx, ny) && (nx != x || ny != y))
              near[mine.size()].push_back(static_cast<int>(ny * board.width() + nx));
        mine.push_back(board.mines.get(x, y));
      }
    for (int cell = 0; cell < size; ++cell) zero.push_back(!mine[cell] && count_near(cell, mine) == 0);
    for (int cell = 0; cell < size; ++cell) lone.push_back(is_number(cell) && count_near(cell, zero) == 0);
  }

  [[nodiscard]] bool is_number(int cell) const { return !mine[cell] && !zero[cell]; }
  [[nodiscard]] int count_near(int cell, const std::vector<char>& kind) const {
    return static_cast<int>(std::ranges::count_if(near[cell], [&](int other) { return kind[other]; }));
  }

  /// Numbers the 8-connected groups of `kind` from 1.
  [[nodiscard]] std::vector<int> groups_of(const std::vector<char>& kind) const {
    std::vector<int> group(size);
    int groups = 0;
    for (int first = 0; first < size; ++first) {
      if (!kind[first] || group[first] != 0) continue;
      ++groups;
      for (std::vector<int> waiting{first}; !waiting.empty();) {
        const int cell = waiting.back();
        waiting.pop_back();
        if (!kind[cell] || group[cell] != 0) continue;
        group[cell] = groups;
        waiting.insert(waiting.end(), near[cell].begin(), near[cell].end());
      }
    }
    return group;
  }

  int size;
  std::vector<std::vector<int>> near;
  std::vector<char> mine, zero, lone;
};

/// A game in progress. `done` marks open cells and flagged mines.
struct Position {
  explicit Position(const Layout& board) : layout(board), done(board.size, 0) {}

  void open(int first) {
    for (std::vector<int> waiting{first}; !waiting.empty();) {
      const int cell = waiting.back();
      waiting.pop_back();
      if (done[cell]) continue;
      done[cell] = true;
      if (layout.zero[cell])
        waiting.insert(waiting.end(), layout.near[cell].begin(), layout.near[cell].end());
    }
  }

  /// Makes the click if it is legal and changes something.
  bool play(Action action, int cell) {
    if (action == Action::kChord) {
      const auto& near = layout.near[cell];
      if (!done[cell] || !layout.is_number(cell)) return false;
      if (std::ranges::any_of(near, [&](int other) { return layout.mine[other] && !done[other]; }))
        return false;
      if (std::ranges::all_of(near, [&](int other) { return done[other]; })) return false;
      for (const int other : near) open(other);
      return true;
    }
    if (done[cell] || (layout.mine[cell] != 0) != (action == Action::kFlag)) return false;
    open(cell);
    return true;
  }

  [[nodiscard]] bool won() const {
    for (int cell = 0; cell < layout.size; ++cell)
      if (!layout.mine[cell] && !done[cell]) return false;
    return true;
  }

  const Layout& layout;
  std::string done;
};

int premium_of(const Position& game, const std::vector<int>& opening_of, int cell) {
  int premium = -1 - (!game.done[cell] && !game.layout.lone[cell]);
  std::vector<int> openings;
  for (const int other : game.layout.near[cell]) {
    if (game.done[other]) continue;
    premium += game.layout.lone[other] - game.layout.mine[other];
    if (game.layout.zero[other] && std::ranges::count(openings, opening_of[other]) == 0)
      openings.push_back(opening_of[other]);
  }
  return premium + static_cast<int>(openings.size());
}

/// ZiNi that scans in reading order.
std::int64_t zini_by_rows(const Board& board, bool human) {
  const Layout layout(board);
  const std::vector<int> opening_of = layout.groups_of(layout.zero);
  Position game(layout);
  std::int64_t clicks = 0;
  for (int cell = 0; cell < layout.size; ++cell)
    if (human && layout.zero[cell]) clicks += game.play(Action::kOpen, cell);
  while (!game.won()) {
    int best = -1;
    int best_premium = -1;
    for (int cell = 0; cell < layout.size; ++cell) {
      if (!layout.is_number(cell) || (human && !game.done[cell])) continue;
      const int premium = premium_of(game, opening_of, cell);
      if (premium > best_premium) best = cell, best_premium = premium;
    }
    if (best < 0) {
      for (best = 0; game.done[best] || !(layout.zero[best] || layout.lone[best]);) ++best;
      clicks += game.play(Action::kOpen, best);
      continue;
    }
    clicks += game.play(Action::kOpen, best);
    for (const int other : layout.near[best]) clicks += game.play(Action::kFlag, other);
    clicks += game.play(Action::kChord, best);
  }
  return clicks;
}

/// What the plain sweep remembers when it comes to a cell. Zeros count as chords that cost nothing.
struct Memory {
  static constexpr int kMostLabels = 9;

  [[nodiscard]] std::uint64_t packed() const {
    std::array<int, 16> renamed{};
    int names = 0;
    std::uint64_t bits = touched;
    for (const int label : labels) {
      if (label != 0 && renamed[label] == 0) renamed[label] = ++names;
      bits = bits << 4 | renamed[label];
    }
    return bits;
  }

  static Memory unpacked(std::uint64_t bits) {
    Memory memory;
    for (int i = kMostLabels - 1; i >= 0; --i, bits >>= 4) memory.labels[i] = static_cast<int>(bits & 15);
    memory.touched = bits;
    return memory;
  }

  std::array<int, kMostLabels> labels{};  // the groups of the last `width + 1` cells, oldest first, or 0
  std::uint64_t touched = 0;              // mines and lone cells, from the oldest of those cells on
};

/// Chords the cell or not, and returns the change in clicks against opening every lone cell.
int pass_cell(const Layout& layout, int width, int cell, bool played, Memory& memory) {
  const int oldest = cell - width - 1;
  int clicks = played ? 1 + !layout.zero[cell] : 0;
  const int own = played ? 15 : 0;
  const auto touch = [&](int other) {
    const std::uint64_t bit = std::uint64_t{layout.mine[other] || layout.lone[other]} << (other - oldest);
    if ((memory.touched & bit) == 0) clicks += layout.mine[other] - layout.lone[other];
    memory.touched |= bit;
  };
  if (played) {
    touch(cell);
    for (const int other : layout.near[cell]) {
      touch(other);
      const int label = other < cell ? memory.labels[other - oldest] : 0;
      if (label == 0 || label == own) continue;
      std::ranges::replace(memory.labels, label, own);
      --clicks;
    }
  }
  std::shift_left(memory.labels.begin(), memory.labels.begin() + width + 1, 1);
  memory.labels[width] = own;
  memory.touched >>= 1;
  return clicks;
}

}  // namespace

Board turned(const Board& board, int way) {
  const bool transposed = (way & 4) != 0;
  Board result{transposed ? BitGrid(board.height(), board.width()) : BitGrid(board.width(), board.height())};
  for (std::int64_t y = 0; y < board.height(); ++y)
    for (std::int64_t x = 0; x < board.width(); ++x) {
      const bool mine =
          board.mines.get(way & 1 ? board.width() - 1 - x : x, way & 2 ? board.height() - 1 - y : y);
      result.mines.set(transposed ? y : x, transposed ? x : y, mine);
    }
  return result;
}

Analysis naive_analysis(const Board& board) {
  const Layout layout(board);
  Analysis analysis{
      .width = board.width(), .height = board.height(), .mines = std::ranges::count(layout.mine, 1)};
  for (const int group : layout.groups_of(layout.zero))
    analysis.openings = std::max<std::int64_t>(analysis.openings, group);
  for (const int group : layout.groups_of(layout.lone))
    analysis.islands = std::max<std::int64_t>(analysis.islands, group);
  analysis.bbbv = analysis.openings + std::ranges::count(layout.lone, 1);
  analysis.zini = analysis.zini_8way = zini_by_rows(turned(board, 4), false);
  analysis.human_zini = zini_by_rows(turned(board, 4), true);
  for (int way = 0; way < 8; ++way)
    analysis.zini_8way = std::min(*analysis.zini_8way, zini_by_rows(turned(board, way), false));
  return analysis;
}

std::string replay(const Board& board, std::span<const Click> plan) {
  const Layout layout(board);
  Position game(layout);
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const auto [x, y] = plan[i].cell;
    if (!board.mines.contains(x, y) || !game.play(plan[i].action, static_cast<int>(y * board.width() + x)))
      return "click " + std::to_string(i) + " is illegal or idle";
  }
  return game.won() ? "won" : "safe cells are left";
}

std::int64_t optimum_by_moves(const Board& board) {
  const Layout layout(board);
  Position game(layout);
  std::unordered_set<std::string> seen;
  std::vector<std::string> level{game.done};
  for (std::int64_t clicks = 0;; ++clicks) {
    std::vector<std::string> next;
    for (const std::string& done : level) {
      game.done = done;
      if (game.won()) return clicks;
      for (int cell = 0; cell < layout.size; ++cell)
        for (const Action action : {Action::kOpen, Action::kFlag, Action::kChord}) {
          if (!game.play(action, cell)) continue;
          if (seen.insert(game.done).second) next.push_back(game.done);
          game.done = done;
        }
    }
    level = std::move(next);
  }
}

std::int64_t optimum_by_plain_sweep(const Board& board) {
  const Layout layout(board);
  std::unordered_map<std::uint64_t, std::int64_t> costs{{0, std::ranges::count(layout.lone, 1)}};
  for (int cell = 0; cell < layout.size; ++cell) {
    std::unordered_map<std::uint64_t, std::int64_t> next(2 * costs.size());
    for (const auto& [bits, cost] : costs)
      for (const bool played : {false, true}) {
        if (played ? layout.mine[cell] : layout.zero[cell]) continue;
        Memory memory = Memory::unpacked(bits);
        const std::int64_t clicks =
            cost + pass_cell(layout, static_cast<int>(board.width()), cell, played, memory);
        std::int64_t& least = next.try_emplace(memory.packed(), clicks).first->second;
        least = std::min(least, clicks);
      }
    costs = std::move(next);
  }
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const auto& [bits, cost] : costs) least = std::min(least, cost);
  return least;
}

}  // namespace floodfront::test
