#include <algorithm>

#include "expansion/distance/gauge.hpp"
#include "expansion/distance/straight/transform.hpp"

namespace floodfront::expansion {
namespace {

class StraightGauge final : public Gauge {
 public:
  explicit StraightGauge(const Survey& survey) : survey_(survey), metric_(metric_of(survey)) {}

  [[nodiscard]] Yardstick yardstick() const override { return metric_.yardstick; }

  std::vector<std::int64_t> measure(const Recording& recording, int threads,
                                    const Execution& execution) override {
    return transform_boxes(Boxes(survey_, metric_, threads), recording, execution);
  }

  // The cells nearest to the line, one for each step along its longest axis.
  [[nodiscard]] std::vector<Voxel> trace(const Voxel& cell) const override {
    const Voxel way = way_to_nearest_source(cell);
    const std::int64_t steps = std::max({std::abs(way[0]), std::abs(way[1]), std::abs(way[2])});
    std::vector<Voxel> cells(steps + 1, cell);
    for (std::int64_t step = 1; step <= steps; ++step)
      for (int axis = 0; axis < 3; ++axis) {
        const double along = static_cast<double>(way[axis] * step) / static_cast<double>(steps);
        cells[step][axis] = wrapped(cell[axis] + std::llround(along), survey_.size()[axis]);
      }
    return cells;
  }

 private:
  // The shortest way along an axis from a cell to any from `first` to `last`.
  [[nodiscard]] std::int64_t gap(int axis, std::int64_t from, std::int64_t first, std::int64_t last) const {
    const std::int64_t lap = survey_.wraps(axis) ? survey_.size()[axis] : 0;
    const auto way = [&](std::int64_t moved) { return std::clamp(from, first + moved, last + moved) - from; };
    return std::ranges::min({way(0), way(-lap), way(lap)}, {},
                            [](std::int64_t any) { return std::abs(any); });
  }

  [[nodiscard]] Voxel way_to_nearest_source(const Voxel& cell) const {
    const std::int64_t height = survey_.growth().height;
    std::pair<std::int64_t, Rank> least{kNoLimit, 0};
    Voxel shortest{};
    for (std::int64_t row = 0; row < survey_.rows(); ++row)
      for (const SourceRun& run : survey_.runs(row)) {
        const Voxel way{gap(0, cell[0], run.first, run.last), gap(1, cell[1], row % height, row % height),
                        row / height - cell[2]};
        std::pair<std::int64_t, Rank> key{0, run.rank};
        for (int axis = 0; axis < 3; ++axis) key.first += metric_.weights[axis] * way[axis] * way[axis];
        if (key >= least) continue;
        least = key;
        shortest = way;
      }
    return shortest;
  }

  const Survey& survey_;
  Metric metric_;
};

}  // namespace

std::unique_ptr<Gauge> straight_gauge(const Survey& survey) {
  return std::make_unique<StraightGauge>(survey);
}

}  // namespace floodfront::expansion
