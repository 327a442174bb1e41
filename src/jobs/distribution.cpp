#include "jobs/distribution.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/text.hpp"

namespace floodfront {
namespace {

/// The percentiles that are reported.
constexpr std::array<std::int64_t, 9> kThousandths{1, 10, 50, 250, 500, 750, 950, 990, 999};

/// 1 as "0.1", and 500 as "50".
std::string percent_of(std::int64_t thousandths) {
  return formatted("{:g}", static_cast<double>(thousandths) / 10);
}

/// The least of 1, 2, 5, 10, 20, ... that fits the chart on a screen.
std::int64_t values_per_bar(const Distribution& distribution) {
  constexpr std::int64_t kMostBars = 25;
  for (std::int64_t power = 1;; power *= 10)
    for (const std::int64_t step : {power, 2 * power, 5 * power})
      if (distribution.most() / step - distribution.least() / step < kMostBars) return step;
}

std::string bar_of(double share) {
  constexpr int kColumns = 44;
  constexpr std::array<std::string_view, 8> kEnds{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::size_t>(std::lround(share * kColumns * 8));
  std::string bar = eighths > 0 ? "  " : "";
  for (std::size_t column = 0; column < eighths / 8; ++column) bar += "█";
  return bar.append(kEnds[eighths % 8]);
}

}  // namespace

double Distribution::mean() const {
  double sum = 0;
  for (const auto& [clicks, count] : histogram)
    sum += static_cast<double>(clicks) * static_cast<double>(count);
  return sum / static_cast<double>(boards);
}

double Distribution::deviation() const {
  const double centre = mean();
  double sum = 0;
  for (const auto& [clicks, count] : histogram)
    sum += std::pow(static_cast<double>(clicks) - centre, 2) * static_cast<double>(count);
  return std::sqrt(sum / static_cast<double>(boards));
}

std::int64_t Distribution::percentile(std::int64_t thousandths) const {
  std::int64_t rank = boards / 1000 * thousandths + (boards % 1000 * thousandths + 999) / 1000;
  auto entry = histogram.begin();
  for (; entry->second < rank; ++entry) rank -= entry->second;
  return entry->first;
}

JsonObject with_statistics(JsonObject report, const Distribution& distribution) {
  JsonObject percentiles;
  for (const std::int64_t thousandths : kThousandths)
    percentiles.add(percent_of(thousandths), distribution.percentile(thousandths));
  JsonObject histogram;
  for (const auto& [clicks, count] : distribution.histogram) histogram.add(std::to_string(clicks), count);
  report.add("count", distribution.boards)
      .add("mean", distribution.mean())
      .add("sd", distribution.deviation());
  return report.add("percentiles", percentiles).add("histogram", histogram);
}

std::string percentile_table(const Distribution& distribution) {
  std::string heads = "percentile";
  std::string values = "3BV       ";
  const std::size_t width = std::max<std::size_t>(std::to_string(distribution.most()).size(), 4) + 2;
  const auto add = [&](std::string_view head, std::int64_t value) {
    heads += formatted("{:>{}}", head, width);
    values += formatted("{:>{}}", value, width);
  };
  add("min", distribution.least());
  for (const std::int64_t thousandths : kThousandths)
    add(percent_of(thousandths), distribution.percentile(thousandths));
  add("max", distribution.most());
  return formatted("{}\n{}\n", heads, values);
}

std::string bar_chart(const Distribution& distribution) {
  const std::int64_t step = values_per_bar(distribution);
  const std::int64_t first = distribution.least() / step;
  std::vector<std::int64_t> bars(distribution.most() / step - first + 1);
  for (const auto& [clicks, count] : distribution.histogram) bars[clicks / step - first] += count;
  const std::int64_t longest = std::ranges::max(bars);

  const auto label = [&](std::int64_t bar) {
    const std::int64_t low = (first + bar) * step;
    return step == 1 ? std::to_string(low) : formatted("{}-{}", low, low + step - 1);
  };
  const std::size_t label_width = std::max<std::size_t>(label(std::ssize(bars) - 1).size(), 3);
  const std::size_t count_width = std::max<std::size_t>(with_commas(longest).size(), 6);
  std::string chart =
      formatted("{:>{}}  {:>{}}  {:>8}\n", "3BV", label_width, "boards", count_width, "share");
  for (std::int64_t bar = 0; bar < std::ssize(bars); ++bar) {
    const auto count = static_cast<double>(bars[bar]);
    chart += formatted("{:>{}}  {:>{}}  {:7.3f}%{}\n", label(bar), label_width, with_commas(bars[bar]),
                       count_width, 100 * count / static_cast<double>(distribution.boards),
                       bar_of(count / static_cast<double>(longest)));
  }
  return chart;
}

}  // namespace floodfront
