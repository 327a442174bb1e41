#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "base/threads.hpp"
#include "binding.hpp"
#include "floodfront/analysis.hpp"
#include "floodfront/sampling.hpp"
#include "minesweeper/clicks/click_counter.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::python {
namespace {

using Stack = Array<nb::ro, nb::ndim<3>>;

/// The fields of RandomBoards.
using RecipeTuple =
    std::tuple<std::int64_t, std::int64_t, std::int64_t, int, std::int64_t, std::int64_t, std::uint64_t>;

// Rows are packed straight into the counter's band, so no whole packed board is ever made.
std::int64_t count_board(const Stack& boards, std::int64_t index, ClickCounter& counter,
                         const Execution& execution) {
  const auto height = static_cast<std::int64_t>(boards.shape(1));
  const std::size_t width = boards.shape(2);
  const std::size_t row_bytes = width * boards.itemsize();
  counter.start(static_cast<std::int64_t>(width));
  counter.add_strips(height, execution, [&](std::int64_t first) {
    const auto* row = static_cast<const std::byte*>(boards.data()) + (index * height + first) * row_bytes;
    return [&, row](const RowSpace& space) mutable {
      for (std::int64_t y = 0; y < space.rows; ++y, row += row_bytes)
        pack_row(row, boards.itemsize(), width, space.words + y * space.stride);
      return space.rows;
    };
  });
  return counter.finish();
}

// Threads share the rows of a large board, or else take batches of small ones.
std::vector<std::int64_t> count_boards(const Stack& boards, const Execution& execution) {
  constexpr std::int64_t kBatchCells = std::int64_t{1} << 20;
  constexpr std::int64_t kLargeCells = std::int64_t{1} << 26;
  std::vector<std::int64_t> clicks(boards.shape(0));
  if (boards.size() == 0) return clicks;
  const std::int64_t count = std::ssize(clicks);
  const auto cells = static_cast<std::int64_t>(boards.shape(1) * boards.shape(2));
  if (count == 1 || cells >= kLargeCells) {
    ClickCounter counter;
    for (std::int64_t index = 0; index < count; ++index)
      clicks[index] = count_board(boards, index, counter, execution);
    return clicks;
  }
  const std::int64_t batch = kBatchCells / cells + 1;
  parallel_for((count + batch - 1) / batch, thread_count(execution), [&](std::int64_t task, int worker) {
    ClickCounter counter;
    for (std::int64_t index = task * batch; index < std::min(count, (task + 1) * batch); ++index)
      clicks[index] = count_board(boards, index, counter, {.threads = 1});
    if (worker == 0) report_progress(execution, task * batch, count);
  });
  return clicks;
}

nb::object count_stack(const Stack& boards, int threads) {
  return to_numpy<std::int64_t>(without_gil([&] { return count_boards(boards, interruptible(threads)); }),
                                {boards.shape(0)});
}

nb::tuple analyze_board(const PackedRows& mines, std::int64_t width) {
  const Analysis found = without_gil([&] { return analyze({grid_of(mines, width)}); });
  return nb::make_tuple(found.width, found.height, found.mines, found.bbbv, found.openings, found.islands,
                        found.zini, found.human_zini, found.zini_8way);
}

nb::tuple find_optimum(const PackedRows& mines, std::int64_t width, double seconds, std::int64_t bytes,
                       int threads) {
  const SearchLimits limits{.time = std::chrono::duration<double>(seconds), .memory_bytes = bytes};
  const Optimum optimum =
      without_gil([&] { return optimal_clicks({grid_of(mines, width)}, limits, interruptible(threads)); });
  std::vector<std::int64_t> plan;
  for (const Click& click : optimum.plan)
    plan.insert(plan.end(), {static_cast<std::int64_t>(click.action), click.cell.x, click.cell.y});
  return nb::make_tuple(optimum.lower_bound,
                        to_numpy<std::int64_t>(std::move(plan), {optimum.plan.size(), 3}));
}

/// Without a `lower_bound`, the plan is that of 3BV.
nb::bytes draw_board(const PackedRows& mines, std::int64_t width,
                     const std::vector<std::tuple<int, int, int>>& plan,
                     std::optional<std::int64_t> lower_bound, int size) {
  return to_bytes(without_gil([&] {
    const Board board{grid_of(mines, width)};
    std::vector<Click> clicks = lower_bound ? std::vector<Click>() : click_plan(board);
    for (const auto& [action, x, y] : plan) clicks.push_back({static_cast<Action>(action), {x, y}});
    return render::board_png({board, clicks, lower_bound}, size);
  }));
}

RandomBoards boards_of(const RecipeTuple& recipe) {
  const auto [width, height, mines, first_click, x, y, seed] = recipe;
  return {width, height, mines, static_cast<FirstClick>(first_click), {x, y}, seed};
}

Histogram sample_range(const RecipeTuple& recipe, std::int64_t start, std::int64_t count, int threads) {
  return without_gil([&] { return sample(boards_of(recipe), {start, count}, interruptible(threads)); });
}

nb::object find_boards(const RecipeTuple& recipe, std::int64_t start, std::int64_t tries, std::int64_t wanted,
                       std::int64_t least, std::int64_t most, int threads) {
  const RandomBoards boards = boards_of(recipe);
  const BoardSearch search{.wanted = wanted, .least_bbbv = least, .most_bbbv = most, .range = {start, tries}};
  std::vector<BitGrid> grids;
  for (Board& board : without_gil([&] { return generate(boards, search, interruptible(threads)); }))
    grids.push_back(std::move(board.mines));
  return unpack_grids(grids, boards.width, boards.height);
}

}  // namespace

void bind_minesweeper(nb::module_& module) {
  module.attr("MAX_BOARDS") = kMaxBoards;
  module.def("min_clicks", count_stack);
  module.def("analyze", analyze_board);
  module.def("optimal_clicks", find_optimum);
  module.def("draw_board", draw_board, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
  module.def("sample", sample_range);
  module.def("generate", find_boards);
}

}  // namespace floodfront::python
