#include "jobs/growth/run_growth.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront {
namespace {

/// The `count` values from `first` on, as the engine takes them; nothing if the array is not kept.
template <class Array, class Whole>
Array part_of(const Whole& whole, std::int64_t first, std::int64_t count) {
  const auto part = [&](const auto& values) -> Array {
    if constexpr (std::is_convertible_v<decltype(std::span(values)), Array>) {
      if (!values.empty()) return std::span(values).subspan(first, count);
    }
    return {};
  };
  return std::visit(part, whole);
}

std::vector<double> areas_on_globe(const Globe& globe, const Growth& growth, const GrowthRecords& records) {
  std::vector<double> areas(growth.growers.size());
  const auto add_up = [&]<class Owners>(const Owners& owners) {
    if constexpr (!std::is_same_v<Owners, std::monostate>) {
      for (std::int64_t y = 0; y < growth.height; ++y) {
        const std::span<const typename Owners::value_type> row =
            owners.subspan(y * growth.width, growth.width);
        for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
          end = run_end(row, x);
          if (row[x] == 0) continue;
          const auto grower = std::ranges::lower_bound(growth.growers, row[x], {}, &Grower::label);
          areas[grower - growth.growers.begin()] += static_cast<double>(end - x) * globe.rows[y].cell_area;
        }
      }
    }
  };
  std::visit(add_up, records.owners);
  return areas;
}

class FrameRunner {
 public:
  FrameRunner(LoadedGrowth& loaded, const Keep& keep, GrownMap& grown)
      : loaded_(loaded), grown_(grown), rows_(stack_.height * stack_.depth) {
    if (keep.owners || loaded.measure.globe) allocate_owners(grown, keep.owner_bytes);
    if (keep.distances) allocate_distances(grown);
    if (keep.contested && game_.rules.ties == Ties::kNeutral)
      grown.contested = BitGrid(game_.ground.width(), game_.ground.height());
    if (stack_.frames > 1) std::ranges::stable_sort(game_.sources, {}, &Source::y);
  }

  GrownFrame run(std::int64_t frame, const Execution& execution) {
    const std::int64_t cells = rows_ * game_.ground.width();
    GrownFrame result;
    Growth growth = growth_of(frame, result.players);
    if (loaded_.costs) growth.costs = part_of<Costs>(*loaded_.costs, frame * cells, cells);
    BitGrid contested;
    const GrowthRecords records{
        .owners = part_of<decltype(GrowthRecords::owners)>(grown_.owners.values, frame * cells, cells),
        .distances =
            part_of<decltype(GrowthRecords::distances)>(grown_.distances.values, frame * cells, cells),
        .contested = grown_.contested.cells() > 0 ? &contested : nullptr};
    result.outcome = grow(growth, records, execution);
    if (contested.cells() > 0)
      std::ranges::copy(contested.words(), grown_.contested.row(frame * rows_).data());

    const Measure& measure = loaded_.measure;
    if (measure.globe) {
      result.areas = areas_on_globe(*measure.globe, growth, records);
    } else if (grown_.has_spacing) {
      for (const std::int64_t owned : result.outcome.cells)
        result.areas.push_back(static_cast<double>(owned) *
                               (measure.spacing.x * measure.spacing.y * measure.spacing.z));
    }
    if (stack_.frames == 1) game_.sources = std::move(growth.sources);
    return result;
  }

 private:
  // A single frame borrows the sources, which can take as much memory as the image.
  Growth growth_of(std::int64_t frame, std::vector<std::size_t>& players) {
    Growth growth{.width = game_.ground.width(),
                  .height = stack_.height,
                  .depth = stack_.depth,
                  .spacing = loaded_.measure.spacing,
                  .neighbours = loaded_.neighbours,
                  .corners = loaded_.corners,
                  .wrap = game_.rules.wrap,
                  .ties = game_.rules.ties};
    const std::int64_t top = frame * rows_;
    if (stack_.frames == 1) {
      growth.sources = std::move(game_.sources);
      players.resize(loaded_.growers.size());
      std::iota(players.begin(), players.end(), 0);
    } else {
      const auto from = [&](std::int64_t row) {
        return std::ranges::lower_bound(game_.sources, row, {}, &Source::y);
      };
      growth.sources = sources_in_rows({from(top), from(top + rows_)}, top, rows_);
      for (const Label label : labels_of(growth.sources))
        players.push_back(std::ranges::lower_bound(loaded_.growers, label, {}, &Grower::label) -
                          loaded_.growers.begin());
    }
    for (const std::size_t player : players) growth.growers.push_back(loaded_.growers[player]);
    if (loaded_.has_map) growth.ground = rows_of(game_.ground, top, rows_);
    if (loaded_.measure.globe)
      for (const Parallel& parallel : loaded_.measure.globe->rows)
        growth.row_spacings.push_back(parallel.spacing);
    return growth;
  }

  LoadedGrowth& loaded_;
  GrownMap& grown_;
  Game& game_ = grown_.game;
  const StackShape& stack_ = grown_.placement.stack;
  std::int64_t rows_;  // in one frame
};

}  // namespace

GrownMap run_growth(LoadedGrowth loaded, const Keep& keep, const Execution& execution,
                    std::optional<std::int64_t> only_frame) {
  GrownMap grown{{.game = std::move(loaded.game)}};
  grown.names = std::move(loaded.names);
  grown.placement = loaded.placement;
  grown.has_spacing = loaded.measure.basis != Measure::Basis::kNone;
  grown.unit = loaded.measure.unit;
  FrameRunner runner(loaded, keep, grown);
  const std::int64_t frames = only_frame ? 1 : grown.placement.stack.frames;
  for (std::int64_t finished = 0; finished < frames; ++finished) {
    Execution of_frame{.threads = execution.threads};
    if (execution.progress)
      of_frame.progress = [&](std::int64_t done, std::int64_t total) {
        execution.progress(finished * total + done, frames * total);
      };
    grown.frames.push_back(runner.run(only_frame.value_or(finished), of_frame));
  }
  return grown;
}

// Twelve digits hide the last bits of a product, as in 0.30000000000000004.
std::string area_text(double area) { return std::isfinite(area) ? formatted("{:.12g}", area) : "null"; }

JsonObject growth_report(const GrownMap& grown, std::size_t frame) {
  const auto& [players, outcome, areas] = grown.frames[frame];
  JsonObject cells;
  JsonObject sizes;
  JsonObject names;
  for (std::size_t index = 0; index < players.size(); ++index) {
    const std::string label = std::to_string(grown.game.players[players[index]].label);
    cells.add(label, outcome.cells[index]);
    if (grown.has_spacing) sizes.add_json(label, area_text(areas[index]));
    if (!grown.names.empty() && !grown.names[players[index]].empty())
      names.add(label, grown.names[players[index]]);
  }
  JsonObject report;
  if (grown.frames.size() > 1) report.add("frame", frame);
  report.add("cells", cells).add("unreached", outcome.unreached).add("contested", outcome.contested);
  if (grown.has_spacing)
    report.add("areas", sizes).add("unit", grown.unit.empty() ? std::nullopt : std::optional(grown.unit));
  if (!grown.names.empty()) report.add("names", names);
  return report;
}

BitGrid rows_of(const BitGrid& grid, std::int64_t top, std::int64_t rows) {
  const std::span<const Word> words =
      grid.words().subspan(top * grid.words_per_row(), rows * grid.words_per_row());
  return BitGrid::from_words(grid.width(), rows, {words.begin(), words.end()});
}

std::vector<Source> sources_in_rows(std::span<const Source> sources, std::int64_t top, std::int64_t rows) {
  std::vector<Source> inside;
  for (const auto [label, x, y, length] : sources)
    if (y >= top && y < top + rows) inside.push_back({label, x, static_cast<std::int32_t>(y - top), length});
  return inside;
}

}  // namespace floodfront
