#include <memory>

#include "base/memory.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/game_inputs.hpp"
#include "cli/results/cell_outputs.hpp"
#include "cli/results/player_table.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {
namespace {

struct ExpandSettings : ResultFlags {
  std::string input;
  GameInputs game;
  int threads = 0;
};

void print_line(const Outcome& outcome) {
  std::string line;
  for (const std::int64_t cells : outcome.cells) (line += line.empty() ? "" : " ") += std::to_string(cells);
  print(line + '\n');
}

void print_table(const Game& game, const Outcome& outcome, bool csv) {
  print_player_table({{"player", [&](std::size_t row) { return std::to_string(game.players[row].label); }},
                      {"cells", [&](std::size_t row) { return std::to_string(outcome.cells[row]); }}},
                     game.players.size(), csv);
}

Status run(ExpandSettings& request) {
  request.check();
  prefer_huge_pages_for_heap();
  LoadedGame loaded = request.game.load(request.input, request.threads);
  CellOutputs outputs(loaded, request.game.paths, request);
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
  for (Option& option : request->game.options(GameInputs::For::kExpand))
    command.options.push_back(std::move(option));
  return command;
}

}  // namespace floodfront::cli
