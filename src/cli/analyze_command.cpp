#include <algorithm>
#include <memory>
#include <utility>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"
#include "cli/options/chord_options.hpp"
#include "cli/table.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {
namespace {

struct AnalyzeSettings {
  BoardInputs inputs;
  ChordOptions chords;
  bool csv = false;
  bool json = false;
  int threads = 0;
};

std::string size_text(std::int64_t width, std::int64_t height) { return formatted("{}x{}", width, height); }

std::vector<std::string> table_cells(const AnalysisRow& row) {
  const Analysis& analysis = row.analysis;
  std::vector<std::string> cells{printable(row.name), size_text(analysis.width, analysis.height)};
  for (const std::int64_t count : {analysis.mines, analysis.bbbv, analysis.openings, analysis.islands})
    cells.push_back(std::to_string(count));
  for (const std::optional<std::int64_t> zini : {analysis.zini, analysis.human_zini, analysis.zini_8way})
    cells.push_back(zini ? std::to_string(*zini) : "");
  if (row.search)
    cells.push_back(row.search->proven() ? std::to_string(row.search->clicks)
                                         : formatted("{}-{}", row.search->lower_bound, row.search->clicks));
  cells.push_back(row.pttacg.value_or(""));
  return cells;
}

/// Rows are printed as they are solved, so the columns are as wide as the boards read so far need.
struct AnalysisTable {
  std::vector<std::string> headings{"name",    "size", "mines", "3BV",   "openings",
                                    "islands", "ZiNi", "human", "8-way", "board"};
  std::size_t name_width = 4;
  std::size_t size_width = 0;
  std::size_t count_width = 0;

  void make_room(const NamedBoard& named) {
    name_width = std::max(name_width, columns_of(printable(named.name)));
    size_width = std::max(size_width, size_text(named.board.width(), named.board.height()).size());
    count_width = std::max(count_width, std::to_string(named.board.mines.cells()).size());
  }

  [[nodiscard]] std::string line_of(const std::vector<std::string>& cells) const {
    std::vector<TableColumn> columns{{name_width}};
    for (std::size_t i = 1; i + 1 < cells.size(); ++i)
      columns.push_back({std::max(i == 1 ? size_width : count_width, headings[i].size()), true});
    columns.emplace_back();
    return table_line(cells, columns);
  }
};

Status run(AnalyzeSettings& settings) {
  if (settings.csv && settings.json) throw Error("expected --csv or --json, found both");
  const std::optional<SearchLimits> limits = settings.chords.limits();
  AnalysisTable table;
  if (limits) table.headings.insert(table.headings.end() - 1, "optimal");
  bool started = settings.json;  // which has no header
  const Solve solve = [&](const NamedBoard& named, const Execution& execution) -> Report {
    return [&, row = AnalysisRow(named.name, named.board, limits, execution)] {
      if (!std::exchange(started, true))
        print(settings.csv ? row.fields().csv(true) : table.line_of(table.headings));
      print(settings.json  ? json_of(row.fields().json()) + '\n'
            : settings.csv ? row.fields().csv()
                           : table.line_of(table_cells(row)));
      return row.search && !row.search->proven() ? Status::kIncomplete : Status::kDone;
    };
  };
  return settings.inputs.solve(settings.threads, solve, [&](const NamedBoard& named) {
    if (!settings.csv && !settings.json) table.make_room(named);
  });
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
  command.options.push_back(csv_option(settings->csv));
  command.options.push_back(json_option(settings->json));
  command.options.push_back(threads_option(settings->threads));
  return command;
}

}  // namespace floodfront::cli
