#include <algorithm>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"
#include "cli/options/chord_options.hpp"
#include "cli/results/analysis_rows.hpp"

namespace floodfront::cli {
namespace {

struct AnalyzeSettings {
  BoardInputs inputs;
  ChordOptions chords;
  bool csv = false;
  bool json = false;
  int threads = 0;
};

Status run(AnalyzeSettings& settings) {
  if (settings.csv && settings.json) throw Error("expected --csv or --json, found both");
  const std::optional<SearchLimits> limits = settings.chords.limits();
  AnalysisPrinter printer(settings.json  ? RowStyle::kJson
                          : settings.csv ? RowStyle::kCsv
                                         : RowStyle::kTable,
                          limits.has_value());
  const Solve solve = [&](const NamedBoard& named, const Execution& execution) -> Report {
    AnalysisRow row(named.name, named.board, limits, execution);
    return [&printer, row = std::move(row)] {
      printer.print_row(row);
      return row.search && !row.search->proven() ? Status::kIncomplete : Status::kDone;
    };
  };
  return settings.inputs.solve(settings.threads, solve,
                               [&](const NamedBoard& named) { printer.make_room(named); });
}

}  // namespace

Command analyze_command() {
  const auto settings = std::make_shared<AnalyzeSettings>();
  Command command{.options = {settings->inputs.inputs_option(), settings->inputs.format_option()},
                  .examples = R"(  floodfront analyze game.avf
  floodfront analyze --csv replays/ > games.csv
  floodfront analyze --chords 'b=98&m=40g41gg0pi00008'
  floodfront analyze --chords --time-limit 10 --json links.txt
)",
                  .run = [settings] { return run(*settings); }};
  std::ranges::move(settings->chords.options(), std::back_inserter(command.options));
  command.options.push_back(flag("--csv", settings->csv, "Print CSV that is safe to open in a spreadsheet"));
  command.options.push_back(json_option(settings->json));
  command.options.push_back(threads_option(settings->threads));
  return command;
}

}  // namespace floodfront::cli
