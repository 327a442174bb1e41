#include <array>
#include <new>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/system.hpp"

namespace floodfront::cli {
namespace {

struct Subcommand {
  std::string_view name;
  std::string_view summary;
  Command (*declare)();
};

constexpr auto kSubcommands = std::to_array<Subcommand>({
    {"clicks", "The least clicks that clear a Minesweeper board (SWEA 1868, 3BV)", clicks_command},
    {"expand", "Who owns what when players spread over a map in turns (BOJ 16920)", expand_command},
    {"grow", "Grow regions by true distance, around walls and over costs, in 2-D and 3-D", grow_command},
    {"check", "Find an input on which your solution fails, and say why", check_command},
    {"show", "Draw a board or a game: in the terminal, as a PNG or as a page that plays it", show_command},
    {"analyze", "3BV, openings, islands, ZiNi and the optimum of boards and replays", analyze_command},
    {"review", "Which clicks of a played game were wasted, with proof", review_command},
    {"sample", "The 3BV distribution of random boards", sample_command},
    {"generate", "Random boards, within a range of 3BV if you like", generate_command},
});

std::string overview() {
  std::string text =
      "Exact, fast answers to two grid-flooding questions.\nUsage: floodfront SUBCOMMAND "
      "[OPTIONS]\n\nSubcommands:\n";
  for (const Subcommand& subcommand : kSubcommands)
    text += formatted("  {:10}{}\n", subcommand.name, subcommand.summary);
  return text + R"(
Options:
  -h,--help   Print this help; after a subcommand, print its help
  --version   Print the version and the instruction set in use

Examples:
  floodfront clicks input.txt
  floodfront expand --map walls.png --sources seeds.csv --owners regions.tif
  floodfront check expand main.cpp
  floodfront analyze --chords replays/
)";
}

Status run(std::vector<std::string> words) {
  if (words.empty()) {
    print_message(overview());
    return Status::kFailed;
  }
  if (words[0] == "help" && words.size() == 2) words = {words[1], "--help"};
  const std::string& name = words[0];
  if (name == "-h" || name == "--help" || name == "help") {
    print(overview());
    return Status::kDone;
  }
  if (name == "--version") {
    print(formatted("floodfront {} ({})\n", version(), instruction_set()));
    return Status::kDone;
  }
  for (const Subcommand& subcommand : kSubcommands) {
    if (subcommand.name != name) continue;
    const Command command = subcommand.declare();
    if (!take_arguments(command, name, subcommand.summary, std::span(words).subspan(1))) return Status::kDone;
    static_cast<void>(instruction_set());  // A bad FLOODFRONT_SIMD is one error, not one for each input.
    return command.run();
  }
  throw Error(formatted("expected a subcommand, found {}; see 'floodfront --help'", in_quotes(name)));
}

Status fail(const char* cause) {
  try {
    report_error(Error(cause));
  } catch (const std::exception&) {
    print_message("floodfront: the results before this error could not be written\n");
  }
  return Status::kFailed;
}

Status run_and_report(int argc, char** argv) {
  try {
    prepare_process();
    const Status status = run({argv + 1, argv + argc});
    results().flush();
    return status;
  } catch (const std::bad_alloc&) {
    return fail("out of memory");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

}  // namespace
}  // namespace floodfront::cli

int main(int argc, char** argv) { return static_cast<int>(floodfront::cli::run_and_report(argc, argv)); }
