// The statistics of a 3BV histogram, and their table and chart for people.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "floodfront/sampling.hpp"

namespace floodfront::cli {

/// The percentiles that are reported.
inline constexpr std::array<std::int64_t, 9> kThousandths{1, 10, 50, 250, 500, 750, 950, 990, 999};

/// 1 as "0.1", and 500 as "50".
[[nodiscard]] std::string percent_of(std::int64_t thousandths);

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

[[nodiscard]] std::string percentile_table(const Distribution& distribution);
[[nodiscard]] std::string bar_chart(const Distribution& distribution);

}  // namespace floodfront::cli
