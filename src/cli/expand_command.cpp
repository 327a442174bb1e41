#include <algorithm>
#include <memory>

#include "base/memory.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/game_inputs.hpp"
#include "cli/results/cell_outputs.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {
namespace {

struct ExpandSettings {
  std::string input;
  GameInputs game;
  std::string owners;
  std::string rounds;
  bool csv = false;
  bool json = false;
  int threads = 0;

  [[nodiscard]] bool prints_grid() const { return owners == "-" || rounds == "-"; }
};

void check_usage(const ExpandSettings& request) {
  std::vector<std::string_view> printers;
  if (request.owners == "-") printers.emplace_back("--owners -");
  if (request.rounds == "-") printers.emplace_back("--rounds -");
  if (request.csv) printers.emplace_back("--csv");
  if (request.json) printers.emplace_back("--json");
  if (printers.size() > 1)
    throw Error(
        formatted("expected one result for standard output, found {} and {}", printers[0], printers[1]));
  // A slip in a name shows before a large map is read.
  for (const std::string* path : {&request.owners, &request.rounds}) static_cast<void>(cell_format_of(*path));
}

void print_line(const Outcome& outcome) {
  std::string line;
  for (const std::int64_t cells : outcome.cells) (line += line.empty() ? "" : " ") += std::to_string(cells);
  print(line + '\n');
}

void print_table(const Game& game, const Outcome& outcome, bool csv) {
  const auto width_of = [csv](std::string_view heading, std::int64_t largest) {
    return csv ? 0 : std::max(heading.size(), std::to_string(largest).size());
  };
  const std::size_t left = width_of("player", largest_label(game));
  const std::size_t right = width_of("cells", outcome.cells.empty() ? 0 : std::ranges::max(outcome.cells));
  // There may be millions of rows, so one line is reused and no format string is parsed.
  std::string line;
  const auto print_row = [&](std::string_view player, std::string_view cells) {
    line.assign(left - std::min(left, player.size()), ' ').append(player).append(csv ? "," : "  ");
    results().write(line.append(right - std::min(right, cells.size()), ' ').append(cells) += '\n');
  };
  print_row("player", "cells");
  for (std::size_t index = 0; index < game.players.size(); ++index)
    print_row(std::to_string(game.players[index].label), std::to_string(outcome.cells[index]));
}

Status run(ExpandSettings& request) {
  check_usage(request);
  prefer_huge_pages_for_heap();
  LoadedGame loaded = request.game.load(request.input, request.threads);
  CellOutputs outputs(loaded.game, request.game.paths, request.owners, request.rounds);
  Keep keep = outputs.keep();
  keep.last_round = request.json;
  const PlayedGame played =
      play_game(std::move(loaded.game), keep, Progress("cells").execution(request.threads));
  outputs.write(played, loaded.placement);
  if (request.json) {
    print(json_of(expansion_report(played)) + '\n');
  } else if (request.csv || (!request.prints_grid() && !loaded.from_judge)) {
    print_table(played.game, played.outcome, request.csv);
  } else if (!request.prints_grid()) {
    print_line(played.outcome);
  }
  return Status::kDone;
}

}  // namespace

Command expand_command() {
  const auto request = std::make_shared<ExpandSettings>();
  Command command{
      .options = {text_option("INPUT", "", request->input, "The judges' input (default: standard input)"),
                  text_option("--owners", "FILE", request->owners,
                              "Write each cell's owner: .npy, .tif, .png, .csv or text; - prints it"),
                  text_option("--rounds", "FILE", request->rounds,
                              "Write the round in which each cell was taken, likewise"),
                  flag("--csv", request->csv, "Print the counts as CSV"), json_option(request->json),
                  flag("--strict", request->game.strict, "Accept exactly the judge's format and limits"),
                  threads_option(request->threads)},
      .examples = R"(  floodfront expand input.txt
  floodfront expand input.txt --owners -
  floodfront expand --map arena.map --source 3,3 --source 40,20 --speeds 2,1
  floodfront expand --map cells.tif --sources nuclei.tif --ties neutral --owners grown.tif
  floodfront expand --map world.tif --free 0 --sources ports.csv --coordinates map --wrap x --rounds days.tif
)",
      .run = [request] { return run(*request); }};
  for (Option& option : request->game.options()) command.options.push_back(std::move(option));
  return command;
}

}  // namespace floodfront::cli
