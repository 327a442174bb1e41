#include <algorithm>
#include <bit>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "base/threads.hpp"
#include "expansion/distance/gauge.hpp"
#include "expansion/distance/paths/key_field.hpp"
#include "expansion/nearest/scheduler.hpp"
#include "expansion/request.hpp"

namespace floodfront::expansion {
namespace {

constexpr std::int64_t kCellsInAStrip = std::int64_t{1} << 16;

struct PathWorker {
  std::unique_ptr<Relaxer> relaxer;
  std::vector<std::uint8_t>& visited;
  std::atomic<std::int64_t>& visited_count;
  std::function<void()> report;
  std::vector<WindowCall> calls{};

  void expect(TileIndex /*tile*/) const {}
  void take_stock() const {}
  static double hear(const WindowCall& call) { return static_cast<double>(call.key); }

  std::vector<WindowCall>& visit(TileIndex tile) {
    if (std::exchange(visited[tile], 1) == 0) ++visited_count;
    relaxer->relax(tile, calls);
    return calls;
  }
};

class PathGauge final : public Gauge {
 public:
  explicit PathGauge(const Survey& survey)
      : survey_(survey),
        stencil_(survey),
        field_{.survey = survey, .stencil = stencil_, .axes{}, .rank_bits{}, .beyond{}} {
    // Windows share more cells than a move needs, so that a path which strays over a border and back calls
    // no neighbour. On rough ground that saves a sixth to a third of the visits.
    const int side = window_side(stencil_.dimensions());
    const int overlap = stencil_.stride() + side / 16;
    for (int axis = 0; axis < stencil_.dimensions(); ++axis)
      field_.axes[axis] = WindowAxis(survey.size()[axis], survey.wraps(axis), side, overlap);
    field_.rank_bits = static_cast<int>(std::bit_width(survey.ranks()));
    const std::int64_t most = (kThroughWall >> field_.rank_bits) - 2;
    field_.beyond = (stencil_.yardstick().within(survey.longest_reach(), most) + 1) << field_.rank_bits;
  }

  [[nodiscard]] Yardstick yardstick() const override { return stencil_.yardstick(); }

  std::vector<std::int64_t> measure(const Recording& recording, int threads,
                                    const Execution& execution) override {
    if (solved_ != recording.order) {
      solved_.reset();
      solve(recording, threads, execution);
      solved_ = recording.order;
    }
    return record_in_parallel(recording, strips(), threads, execution,
                              [&](std::int64_t strip, int /*worker*/, Recorder& recorder) {
                                for (std::int64_t row = first_row(strip); row < first_row(strip + 1); ++row)
                                  record_row(row, recording.needs_measures(), recorder);
                              });
  }

  [[nodiscard]] std::vector<Voxel> trace(const Voxel& cell) const override {
    std::vector<Voxel> cells{cell};
    while (key_at(cells.back()) >> field_.rank_bits != 0) {
      const Voxel here = cells.back();
      const auto back = std::ranges::find_if(stencil_.moves(),
                                             [&](const PathMove& move) { return leads_back(here, move); });
      if (back == stencil_.moves().end()) throw Error("the costs have changed since the labels grew");
      cells.push_back(*moved(here, back->step));
    }
    return cells;
  }

 private:
  [[nodiscard]] std::int64_t strips() const {
    return std::min(survey_.cells() / kCellsInAStrip + 1, survey_.rows());
  }
  [[nodiscard]] std::int64_t first_row(std::int64_t strip) const { return strip * survey_.rows() / strips(); }

  void solve(const Recording& recording, int threads, const Execution& execution) {
    const TileIndex columns = field_.tile_of({0, 1, 0});
    const auto rows = static_cast<TileIndex>(field_.axes[1].count());
    Scheduler<WindowCall> scheduler(rows, columns, threads);
    place_sources(recording, threads, execution);
    call_sources(scheduler);

    std::vector<std::uint8_t> visited(rows * columns);
    std::atomic<std::int64_t> visited_count = 0;
    const auto regions = static_cast<int>(scheduler.regions());
    parallel_for(regions, regions, [&](std::int64_t region, int worker) {
      const auto report = [&] {
        if (worker == 0)
          report_progress(execution, survey_.cells() * visited_count / std::ssize(visited), survey_.cells());
      };
      try {
        PathWorker server{new_relaxer(field_), visited, visited_count, report};
        scheduler.serve(server, region);
      } catch (...) {
        scheduler.stop();
        throw;
      }
    });
  }

  void place_sources(const Recording& recording, int threads, const Execution& execution) {
    if (field_.keys.size() == 0) field_.keys = ZeroedArray<PathKey>(survey_.cells());
    const std::int64_t width = survey_.growth().width;
    parallel_for(threads, threads, [&](std::int64_t share, int worker) {
      for (std::int64_t row = share * survey_.rows() / threads; row < (share + 1) * survey_.rows() / threads;
           ++row) {
        PathKey* const keys = &field_.keys[row * width];
        std::fill_n(keys, width, field_.beyond);
        for (const SourceRun& run : survey_.runs(row))
          std::fill(keys + run.first, keys + run.last + 1, recording.tie_rank(run.rank));
        if (worker == 0 && row % kVisitsBetweenReports == 0) report_progress(execution, 0, survey_.cells());
      }
    });
  }

  // A source calls enough windows to hold each of its moves.
  void call_sources(Scheduler<WindowCall>& scheduler) const {
    const std::int64_t height = survey_.growth().height;
    const auto each_window = [&](int axis, std::int64_t first, std::int64_t last, const auto& use) {
      const WindowAxis& windows = field_.axes[axis];
      const std::int64_t own = windows.window_of(first);
      if (first - windows.first(own) < stencil_.stride() && windows.beside(own, -1) >= 0)
        use(windows.beside(own, -1));
      for (std::int64_t window = windows.window_of(last); window >= own; --window) use(window);
    };
    for (std::int64_t row = 0; row < survey_.rows(); ++row)
      for (const SourceRun& run : survey_.runs(row)) {
        each_window(2, row / height, row / height, [&](std::int64_t z) {
          each_window(1, row % height, row % height, [&](std::int64_t y) {
            each_window(0, run.first, run.last,
                        [&](std::int64_t x) { scheduler.add(field_.tile_of({x, y, z}), 1); });
          });
        });
      }
  }

  void record_row(std::int64_t row, bool with_measures, Recorder& recorder) const {
    const std::int64_t width = survey_.growth().width;
    NearestCells& found = recorder.found;
    found.row = row;
    for (found.x = 0; found.x < width; found.x += NearestCells::kMostCells) {
      found.cells = std::min(width - found.x, NearestCells::kMostCells);
      // A path that would pass every key has first passed a cell that is too far.
      if (unpack_keys(field_, with_measures, found) >= kTooFar) refuse_distance();
      recorder.record();
    }
  }

  [[noreturn]] void refuse_distance() const {
    throw Error(
        formatted("some distances are too long to add up exactly, beside a cheapest move of {:.3g} and "
                  "with {}; give a shorter distance, or bring the costs nearer to each other",
                  yardstick().distance(1 << 14), counted(survey_.ranks(), "label")));
  }

  [[nodiscard]] std::optional<Voxel> moved(Voxel cell, const Offset& step) const {
    for (int axis = 0; axis < 3; ++axis) {
      const std::int64_t inside = wrapped(cell[axis] + step[axis], survey_.size()[axis]);
      if (inside != cell[axis] + step[axis] && !survey_.wraps(axis)) return std::nullopt;
      cell[axis] = inside;
    }
    return cell;
  }

  [[nodiscard]] std::int64_t row_of(const Voxel& cell) const {
    return cell[2] * survey_.growth().height + cell[1];
  }
  [[nodiscard]] std::int64_t index_of(const Voxel& cell) const {
    return row_of(cell) * survey_.growth().width + cell[0];
  }
  [[nodiscard]] PathKey key_at(const Voxel& cell) const { return field_.keys[index_of(cell)]; }

  [[nodiscard]] double cost_at(const Voxel& from, const Offset& step) const {
    const std::optional<Voxel> cell = moved(from, step);
    if (!cell || !survey_.free().get((*cell)[0], row_of(*cell))) return kNoReach;
    double cost = 1;
    with_values(survey_.growth().costs,
                [&](auto costs) { cost = static_cast<double>(costs[index_of(*cell)]); });
    return cost * stencil_.cost_scale();
  }

  [[nodiscard]] bool leads_back(const Voxel& from, const PathMove& move) const {
    if (std::ranges::any_of(move.passed, [&](const Offset& side) { return cost_at(from, side) == kNoReach; }))
      return false;
    double sum = cost_at(from, {}) + cost_at(from, move.step);
    if (!move.crossed.empty()) sum += cost_at(from, move.crossed[0]) + cost_at(from, move.crossed[1]);
    const double measure = std::floor(sum * stencil_.factor(move, from[1]));
    return measure >= 1 && measure < static_cast<double>(kTooFar >> field_.rank_bits) &&
           key_at(*moved(from, move.step)) + (static_cast<PathKey>(measure) << field_.rank_bits) ==
               key_at(from);
  }

  const Survey& survey_;
  Stencil stencil_;
  KeyField field_;
  std::optional<TieOrder> solved_;
};

}  // namespace

std::unique_ptr<Gauge> path_gauge(const Survey& survey) { return std::make_unique<PathGauge>(survey); }

}  // namespace floodfront::expansion
