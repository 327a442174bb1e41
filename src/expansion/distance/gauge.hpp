// The two ways to measure distance, and the state of a growth between requests for its results.
#pragma once

#include <memory>

#include "expansion/distance/recorder.hpp"

namespace floodfront::expansion {

/// A cell's x, y and z.
using Voxel = ByAxis<std::int64_t>;

class Gauge {
 public:
  virtual ~Gauge() = default;

  [[nodiscard]] virtual Yardstick yardstick() const = 0;

  /// Hands each cell's nearest source within the longest reach to a recorder, and returns their counts.
  [[nodiscard]] virtual std::vector<std::int64_t> measure(const Recording& recording, int threads,
                                                          const Execution& execution) = 0;

  /// After `measure`: the cells from an owned one to its nearest source, both included.
  [[nodiscard]] virtual std::vector<Voxel> trace(const Voxel& cell) const = 0;
};

[[nodiscard]] std::unique_ptr<Gauge> straight_gauge(const Survey& survey);
[[nodiscard]] std::unique_ptr<Gauge> path_gauge(const Survey& survey);

/// The public `grow` in steps, for results that are asked for one by one. After the first `record`, only
/// `trace` reads the costs.
class GrowthState {
 public:
  /// Keeps a reference to the growth. With `eager`, threads start however small it is.
  GrowthState(const Growth& growth, const std::optional<WholeMap>& whole, const Execution& execution,
              bool eager = false);
  GrowthState(const GrowthState&) = delete;
  GrowthState& operator=(const GrowthState&) = delete;

  [[nodiscard]] const Survey& survey() const { return survey_; }
  [[nodiscard]] Outcome record(const GrowthRecords& records, const Execution& execution);

  /// Throws Error if the costs have changed so that no such path is left.
  [[nodiscard]] std::vector<Voxel> trace(const Voxel& owned) const { return gauge_->trace(owned); }

 private:
  Survey survey_;
  std::unique_ptr<Gauge> gauge_;
  std::optional<BitGrid> contested_;
  bool eager_;
};

}  // namespace floodfront::expansion
