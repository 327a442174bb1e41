#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/random_options.hpp"
#include "floodfront/sampling.hpp"
#include "io/text/json.hpp"
#include "jobs/distribution.hpp"

namespace floodfront::cli {
namespace {

struct SampleOptions {
  RandomOptions random{};
  std::int64_t count = 1'000'000;
  int threads = 0;
  bool csv = false;
  bool json = false;
};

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
  JsonObject object;
  object.add("width", random.boards.width)
      .add("height", random.boards.height)
      .add("mines", random.boards.mines);
  object.add("first_click", first_click_name(random.boards)).add("seed", random.boards.seed);
  print(json_of(with_statistics(object.add("start", random.start), distribution)) + '\n');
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
