#include <algorithm>
#include <utility>

#include "base/threads.hpp"
#include "floodfront/minesweeper.hpp"
#include "minesweeper/clicks/click_counter.hpp"

namespace floodfront {
namespace {

std::int64_t copy_rows(const BitGrid& mines, std::int64_t y, const RowSpace& space) {
  if (space.stride == mines.words_per_row()) {
    std::copy_n(mines.row(y).data(), space.stride * space.rows, space.words);
  } else {
    for (std::int64_t i = 0; i < space.rows; ++i)
      std::ranges::copy(mines.row(y + i), space.words + i * space.stride);
  }
  return space.rows;
}

}  // namespace

std::int64_t min_clicks(const Board& board, const Execution& execution) {
  if (execution.threads != 0) static_cast<void>(thread_count(execution));  // Small boards never ask for it.
  ClickCounter counter;
  counter.start(board.width());
  counter.add_strips(board.height(), execution, [&](std::int64_t first) {
    return [&, y = first](const RowSpace& space) mutable {
      return copy_rows(board.mines, std::exchange(y, y + space.rows), space);
    };
  });
  return counter.finish();
}

}  // namespace floodfront
