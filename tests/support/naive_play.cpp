#include "support/naive_play.hpp"

#include <bit>
#include <cstdlib>
#include <unordered_set>
#include <utility>

namespace floodfront::test {

TinyGame::TinyGame(const Board& board) : width_(board.width()), near_(board.mines.cells()) {
  for (int cell = 0; cell < std::ssize(near_); ++cell) {
    (board.mines.get(cell % width_, cell / width_) ? mines_ : safe_) |= 1U << cell;
    for (int other = 0; other < std::ssize(near_); ++other)
      if (other != cell && std::abs(other % width_ - cell % width_) <= 1 &&
          std::abs(other / width_ - cell / width_) <= 1)
        near_[cell] |= 1U << other;
  }
}

std::optional<TinyPosition> TinyGame::after(TinyPosition position, const Click& click) const {
  const std::int64_t cell = click.cell.y * width_ + click.cell.x;
  const std::uint32_t bit = 1U << cell;
  const bool open = (position.open & bit) != 0;
  if (click.action == Action::kFlag) return TinyPosition{position.open, position.flags ^ (open ? 0 : bit)};

  std::uint32_t wanted = bit;
  if (click.action == Action::kChord) {
    const bool satisfied = std::popcount(near_[cell] & position.flags) == std::popcount(near_[cell] & mines_);
    wanted = open && satisfied ? near_[cell] : 0;
  }
  while ((wanted &= ~position.open & ~position.flags) != 0) {
    if ((wanted & mines_) != 0) return std::nullopt;
    const int next = std::countr_zero(wanted);
    position.open |= 1U << next;
    if ((near_[next] & mines_) == 0) wanted |= near_[next];
  }
  return position;
}

std::int64_t TinyGame::rest(TinyPosition start, bool new_wrong_flags) const {
  std::unordered_set<std::uint64_t> seen;
  std::vector<TinyPosition> layer{start};
  if (start.open == safe_) return 0;
  for (std::int64_t clicks = 1;; ++clicks) {
    for (const TinyPosition position : std::exchange(layer, {})) {
      for (std::int64_t move = 0; move < 3 * std::ssize(near_); ++move) {
        const Click click{static_cast<Action>(move % 3), {move / 3 % width_, move / 3 / width_}};
        const std::optional<TinyPosition> next = after(position, click);
        if (!next || (!new_wrong_flags && (next->flags & ~position.flags & safe_) != 0)) continue;
        if (next->open == safe_) return clicks;
        if (seen.insert(std::uint64_t{next->open} << 32 | next->flags).second) layer.push_back(*next);
      }
    }
  }
}

}  // namespace floodfront::test
