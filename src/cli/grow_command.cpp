#include <algorithm>
#include <cmath>
#include <memory>

#include "base/memory.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/game_inputs.hpp"
#include "cli/results/cell_outputs.hpp"
#include "cli/results/player_table.hpp"
#include "jobs/growth/run_growth.hpp"

namespace floodfront::cli {
namespace {

struct GrowSettings : ResultFlags {
  GameInputs game;
  int threads = 0;
};

// People get the same decimals in every row, enough for six digits of the largest area.
int decimals_for_areas(const GrownMap& grown) {
  double largest = 0;
  for (const GrownFrame& frame : grown.frames)
    for (const double area : frame.areas) largest = std::max(largest, area);
  return largest > 0 ? static_cast<int>(std::clamp(5 - std::floor(std::log10(largest)), 0.0, 30.0)) : 0;
}

void print_regions(const GrownMap& grown, bool csv) {
  struct RegionRow {
    std::size_t frame;
    std::size_t index;
  };
  std::vector<RegionRow> rows;
  for (std::size_t frame = 0; frame < grown.frames.size(); ++frame)
    for (std::size_t index = 0; index < grown.frames[frame].players.size(); ++index)
      rows.push_back({frame, index});
  const auto frame_of = [&](std::size_t row) -> const GrownFrame& { return grown.frames[rows[row].frame]; };
  const auto player_of = [&](std::size_t row) { return frame_of(row).players[rows[row].index]; };

  std::vector<PlayerColumn> columns;
  if (grown.frames.size() > 1)
    columns.push_back({"frame", [&](std::size_t row) { return std::to_string(rows[row].frame); }});
  columns.push_back(
      {"player", [&](std::size_t row) { return std::to_string(grown.game.players[player_of(row)].label); }});
  columns.push_back({"cells", [&](std::size_t row) {
                       return std::to_string(frame_of(row).outcome.cells[rows[row].index]);
                     }});
  if (grown.has_spacing) {
    const bool volume = grown.placement.stack.is_volume;
    std::string heading = volume ? "volume" : "area";
    if (!csv && !grown.unit.empty()) heading += formatted(" ({}^{})", printable(grown.unit), volume ? 3 : 2);
    columns.push_back({heading, [&, decimals = decimals_for_areas(grown)](std::size_t row) {
                         const double area = frame_of(row).areas[rows[row].index];
                         return csv ? area_text(area) : formatted("{:.{}f}", area, decimals);
                       }});
    if (csv) columns.push_back({"unit", [&](std::size_t) { return grown.unit; }, true});
  }
  if (!grown.names.empty())
    columns.push_back({"name", [&](std::size_t row) { return grown.names[player_of(row)]; }, true});
  print_player_table(columns, rows.size(), csv);
}

Status run_grow(GrowSettings& request) {
  request.check();
  prefer_huge_pages_for_heap();
  LoadedGrowth loaded = request.game.load_growth("", request.threads);
  CellOutputs outputs(loaded, request.game.paths, request);
  const GrownMap grown =
      run_growth(std::move(loaded), outputs.keep(), Progress("cells").execution(request.threads));
  outputs.write(grown, grown.placement);
  if (request.json) {
    for (std::size_t frame = 0; frame < grown.frames.size(); ++frame)
      print(json_of(growth_report(grown, frame)) + '\n');
  } else if (!request.prints_grid()) {
    print_regions(grown, request.csv);
  }
  return Status::kDone;
}

}  // namespace

Command grow_command() {
  const auto request = std::make_shared<GrowSettings>();
  Command command{
      .options = {text_option("--owners", "FILE", request->owners,
                              "Write each cell's owner: .npy, .tif, .png, .csv or text; - prints it"),
                  text_option("--distances", "FILE", request->distances,
                              "Write each cell's distance from its owner: .npy, .tif, .csv or text"),
                  flag("--csv", request->csv, "Print the cells and areas as CSV"), json_option(request->json),
                  threads_option(request->threads)},
      .examples = R"(  floodfront grow --sources nuclei.tif --distance 5um --owners cells.tif
  floodfront grow --sources labels.npy --spacing 0.4,0.1,0.1um --distance 2um --csv
  floodfront grow --cost friction.tif --sources clinics.geojson --coordinates map --distances minutes.tif
  floodfront grow --map world.tif --free 0 --sources ports.csv --coordinates map --wrap x --on-wall snap
)",
      .run = [request] { return run_grow(*request); }};
  for (Option& option : request->game.options(GameInputs::For::kGrow))
    command.options.push_back(std::move(option));
  return command;
}

}  // namespace floodfront::cli
