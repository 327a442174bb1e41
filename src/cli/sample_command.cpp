#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/random_options.hpp"
#include "floodfront/sampling.hpp"
#include "formats/json.hpp"
#include "grid/text.hpp"

namespace floodfront::cli {
namespace {

struct SampleOptions {
  RandomOptions random{};
  std::int64_t count = 1'000'000;
  int threads = 0;
  bool csv = false;
  bool json = false;
};

constexpr std::array<std::int64_t, 9> kThousandths{1, 10, 50, 250, 500, 750, 950, 990, 999};

std::string percent_of(std::int64_t thousandths) {
  return formatted("{:g}", static_cast<double>(thousandths) / 10);
}

/// A histogram of at least one board.
struct Distribution {
  Histogram histogram;
  std::int64_t boards = 0;

  [[nodiscard]] std::int64_t least() const { return histogram.begin()->first; }
  [[nodiscard]] std::int64_t most() const { return histogram.rbegin()->first; }

  [[nodiscard]] double mean() const {
    double sum = 0;
    for (const auto& [clicks, count] : histogram)
      sum += static_cast<double>(clicks) * static_cast<double>(count);
    return sum / static_cast<double>(boards);
  }

  [[nodiscard]] double deviation() const {
    const double centre = mean();
    double sum = 0;
    for (const auto& [clicks, count] : histogram)
      sum += std::pow(static_cast<double>(clicks) - centre, 2) * static_cast<double>(count);
    return std::sqrt(sum / static_cast<double>(boards));
  }

  /// The least 3BV that this share of the boards does not exceed.
  [[nodiscard]] std::int64_t percentile(std::int64_t thousandths) const {
    std::int64_t rank = boards / 1000 * thousandths + (boards % 1000 * thousandths + 999) / 1000;
    auto entry = histogram.begin();
    for (; entry->second < rank; ++entry) rank -= entry->second;
    return entry->first;
  }
};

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

void print_report(const RandomOptions& random, const Distribution& distribution) {
  print(formatted("board {}, first click {}, seed {}\n", size_name(random.boards),
                  first_click_name(random.boards), random.boards.seed));
  const std::string from = random.start > 0 ? formatted(" from number {}", random.start) : "";
  print(formatted("{}{}: mean 3BV {:.3f}, standard deviation {:.3f}\n\n",
                  counted(distribution.boards, "board"), from, distribution.mean(),
                  distribution.deviation()));
  print(percentile_table(distribution) + '\n' + bar_chart(distribution));
}

void print_csv(const Distribution& distribution) {
  print("3bv,count\n");
  for (const auto& [clicks, count] : distribution.histogram) print(formatted("{},{}\n", clicks, count));
}

void print_json(const RandomOptions& random, const Distribution& distribution) {
  JsonObject percentiles;
  for (const std::int64_t thousandths : kThousandths)
    percentiles.add(percent_of(thousandths), distribution.percentile(thousandths));
  JsonObject histogram;
  for (const auto& [clicks, count] : distribution.histogram) histogram.add(std::to_string(clicks), count);
  JsonObject object;
  object.add("width", random.boards.width)
      .add("height", random.boards.height)
      .add("mines", random.boards.mines);
  object.add("first_click", first_click_name(random.boards)).add("seed", random.boards.seed);
  object.add("start", random.start).add("count", distribution.boards);
  object.add("mean", distribution.mean()).add("sd", distribution.deviation());
  print(json_of(object.add("percentiles", percentiles).add("histogram", histogram)) + '\n');
}

Status run_sample(SampleOptions& options) {
  if (options.csv && options.json) throw Error("expected --csv or --json, found both");
  RandomOptions& random = options.random;
  random.settle();
  if (options.csv) random.announce_drawn_seed();

  Progress progress("boards");
  const Distribution distribution{sample(random.boards, {.start = random.start, .count = options.count},
                                         progress.execution(options.threads)),
                                  options.count};
  if (options.json) {
    print_json(random, distribution);
  } else if (options.csv) {
    print_csv(distribution);
  } else {
    print_report(random, distribution);
  }
  return Status::kDone;
}

}  // namespace

Command sample_command() {
  const auto options = std::make_shared<SampleOptions>();
  Command command{.options = options->random.declare()};
  command.options.insert(
      command.options.end(),
      {integer_option("--count", options->count, 1, kMaxBoards, "Draw N boards (default: 1000000)"),
       flag("--csv", options->csv, "Print the number of boards of each 3BV as CSV"),
       json_option(options->json), threads_option(options->threads)});
  command.examples =
      "  floodfront sample --board expert --count 100000000\n"
      "  floodfront sample --board 8x8x10 --first-click safe:0,0 --csv\n"
      "  floodfront sample --seed 7 --start 1000000000 --count 1000000000 --json\n";
  command.run = [options] { return run_sample(*options); };
  return command;
}

}  // namespace floodfront::cli
