// The statistics of a 3BV histogram, and their table and chart for people.
#pragma once

#include <cstdint>
#include <string>

#include "floodfront/sampling.hpp"
#include "io/text/json.hpp"

namespace floodfront {

/// A histogram of at least one board.
struct Distribution {
  Histogram histogram;
  std::int64_t boards = 0;

  [[nodiscard]] std::int64_t least() const { return histogram.begin()->first; }
  [[nodiscard]] std::int64_t most() const { return histogram.rbegin()->first; }
  [[nodiscard]] double mean() const;
  [[nodiscard]] double deviation() const;

  /// The least 3BV that this share of the boards does not exceed.
  [[nodiscard]] std::int64_t percentile(std::int64_t thousandths) const;
};

/// `report` with the count, mean, deviation, percentiles and histogram added.
[[nodiscard]] JsonObject with_statistics(JsonObject report, const Distribution& distribution);

[[nodiscard]] std::string percentile_table(const Distribution& distribution);
[[nodiscard]] std::string bar_chart(const Distribution& distribution);

}  // namespace floodfront
