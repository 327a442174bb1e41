#include "floodfront/sampling.hpp"

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "floodfront/error.hpp"
#include "minesweeper/sampling/kernels.hpp"
#include "minesweeper/sampling/recipe.hpp"

namespace floodfront {
namespace {

void check_range(BoardRange range) {
  if (range.start < 0) throw Error(formatted("expected a board number of 0 or more, found {}", range.start));
  if (range.count < 0) throw Error(formatted("expected a count of 0 or more, found {}", range.count));
  if (range.count > kMaxBoards - range.start)
    throw Error(formatted("expected board numbers below {}, found {} from number {} on", kMaxBoards,
                          counted(range.count, "board"), range.start));
}

/// About a millisecond of work, which fills all lanes.
std::int64_t boards_per_task(const Recipe& recipe) {
  const std::size_t cost = recipe.width * recipe.height + 256;
  const std::size_t groups = 1 + (std::size_t{1} << 19) / cost;
  return static_cast<std::int64_t>(fits_a_lane(recipe) ? groups * kMostLanes : groups);
}

std::int64_t tasks_for(std::int64_t boards, std::int64_t per_task) {
  return boards / per_task + (boards % per_task != 0 ? 1 : 0);
}

/// How often each value from `least` on occurs.
struct ValueCounts {
  std::int64_t least = 0;
  std::vector<std::uint32_t> counts{};
};

ValueCounts tally_of(const std::vector<std::uint32_t>& values) {
  std::uint32_t least = values.front();
  std::uint32_t most = least;
  for (const std::uint32_t value : values) {
    least = std::min(least, value);
    most = std::max(most, value);
  }
  ValueCounts tally{.least = least, .counts = std::vector<std::uint32_t>(most - least + 1)};
  for (const std::uint32_t value : values) ++tally.counts[value - least];
  return tally;
}

}  // namespace

Board random_board(const RandomBoards& boards, std::int64_t index) {
  check_range({.start = index, .count = 1});
  return draw_board(Recipe(boards), index);
}

Histogram sample(const RandomBoards& boards, BoardRange range, const Execution& execution) {
  const Recipe recipe(boards);
  check_range(range);
  const std::int64_t per_task = boards_per_task(recipe);
  std::mutex guard;
  Histogram histogram;
  std::int64_t done = 0;
  parallel_for(tasks_for(range.count, per_task), thread_count(execution), [&](std::int64_t task, int worker) {
    std::vector<std::uint32_t> clicks(std::min(per_task, range.count - task * per_task));
    count_boards(recipe, range.start + task * per_task, clicks);
    const ValueCounts tally = tally_of(clicks);

    std::unique_lock lock(guard);
    for (std::int64_t at = 0; at < std::ssize(tally.counts); ++at)
      if (tally.counts[at] > 0) histogram[tally.least + at] += tally.counts[at];
    const std::int64_t done_now = done += std::ssize(clicks);
    lock.unlock();
    if (worker == 0) report_progress(execution, done_now, range.count);
  });
  return histogram;
}

void scan_boards(const RandomBoards& boards, BoardRange range, const Execution& execution,
                 const TakeClicks& take) {
  const Recipe recipe(boards);
  check_range(range);
  const int threads = thread_count(execution);
  const std::int64_t per_task = boards_per_task(recipe);
  const auto cells = static_cast<std::int64_t>(recipe.width * recipe.height);
  const std::int64_t tasks_per_thread = std::clamp<std::int64_t>((std::int64_t{1} << 26) / cells, 1, 16);
  const std::int64_t largest_batch = per_task * tasks_per_thread * std::min(threads, 64);

  std::vector<std::uint32_t> clicks;
  for (std::int64_t done = 0; done < range.count; done += std::ssize(clicks)) {
    clicks.resize(std::min({done + 1, largest_batch, range.count - done}));
    parallel_for(tasks_for(std::ssize(clicks), per_task), threads, [&](std::int64_t task, int) {
      const std::int64_t offset = task * per_task;
      count_boards(recipe, range.start + done + offset,
                   std::span(clicks).subspan(offset, std::min(per_task, std::ssize(clicks) - offset)));
    });
    if (!take(range.start + done, clicks)) return;
  }
}

std::vector<Board> generate(const RandomBoards& boards, const BoardSearch& search,
                            const Execution& execution) {
  const Recipe recipe(boards);
  check_range(search.range);
  if (search.wanted < 0) throw Error(formatted("expected a count of 0 or more, found {}", search.wanted));
  if (search.least_bbbv > search.most_bbbv)
    throw Error(
        formatted("expected the lower 3BV first, found {} to {}", search.least_bbbv, search.most_bbbv));
  const ClickBounds possible = click_bounds(boards);
  if (search.wanted == 0 || search.most_bbbv < possible.least || search.least_bbbv > possible.most) return {};

  std::vector<Board> found;
  scan_boards(boards, search.range, execution,
              [&](std::int64_t first, std::span<const std::uint32_t> clicks) {
                for (std::int64_t at = 0; at < std::ssize(clicks) && std::ssize(found) < search.wanted; ++at)
                  if (clicks[at] >= search.least_bbbv && clicks[at] <= search.most_bbbv)
                    found.push_back(draw_board(recipe, first + at));
                report_progress(execution, std::ssize(found), search.wanted);
                return std::ssize(found) < search.wanted;
              });
  return found;
}

}  // namespace floodfront
