#include <algorithm>
#include <memory>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/game_inputs.hpp"
#include "cli/results/cell_outputs.hpp"
#include "io/text/json.hpp"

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
  const std::size_t left = width_of("player", game.players.empty() ? 0 : game.players.back().label);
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

void print_json(const Game& game, const Outcome& outcome) {
  JsonObject cells;
  for (std::size_t index = 0; index < game.players.size(); ++index)
    cells.add(std::to_string(game.players[index].label), outcome.cells[index]);
  JsonObject all;
  all.add("cells", cells).add("unreached", outcome.unreached).add("contested", outcome.contested);
  print(json_of(all.add("rounds", outcome.last_round)) + '\n');
}

Outcome play(const Game& game, Records records, const ExpandSettings& request) {
  Progress progress("cells");
  records.last_round = request.json;
  return expand(game, records, progress.execution(request.threads));
}

Status run(const ExpandSettings& request) {
  check_usage(request);
  const LoadedGame loaded = load_game(request.game, request.input, {.threads = request.threads});
  CellOutputs outputs(loaded, request.owners, request.rounds);
  const Outcome outcome = play(loaded.game, outputs.records(), request);
  outputs.write();
  if (request.json) {
    print_json(loaded.game, outcome);
  } else if (request.csv || (!request.prints_grid() && !loaded.from_judge)) {
    print_table(loaded.game, outcome, request.csv);
  } else if (!request.prints_grid()) {
    print_line(outcome);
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
                  flag("--strict", request->game.recipe.strict,
                       "Accept exactly the judge's format and limits"),
                  threads_option(request->threads)},
      .examples = R"(  floodfront expand input.txt
  floodfront expand input.txt --owners -
  floodfront expand --map arena.map --source 3,3 --source 40,20 --speeds 2,1
  floodfront expand --map cells.tif --sources nuclei.tif --ties neutral --owners grown.tif
  floodfront expand --map world.tif --free 0 --sources ports.csv --coordinates map --wrap x --rounds days.tif
)",
      .run = [request] { return run(*request); }};
  for (Option& option : game_options(request->game)) command.options.push_back(std::move(option));
  return command;
}

}  // namespace floodfront::cli
