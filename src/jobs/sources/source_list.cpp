#include "jobs/sources/source_list.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "base/text.hpp"
#include "expansion/validate.hpp"
#include "jobs/roster.hpp"
#include "jobs/sources/on_wall.hpp"

namespace floodfront {
namespace {

// Walls each point up for a moment, which is quicker than sorting them. All must stand on free cells.
bool share_a_cell(std::span<const Source> points, BitGrid& ground) {
  bool shared = false;
  for (const Source& point : points) {
    shared |= !ground.get(point.x, point.y);
    ground.set(point.x, point.y, false);
  }
  for (const Source& point : points) ground.set(point.x, point.y);
  return shared;
}

}  // namespace

void SourceList::add_image(const std::string& file, std::vector<Source> runs) {
  batches_.push_back({.first = game_.sources.size(), .file = file});
  if (game_.sources.empty()) {
    game_.sources = std::move(runs);
  } else {
    game_.sources.insert(game_.sources.end(), runs.begin(), runs.end());
  }
}

void SourceList::add_points(Table& table) {
  SourceBatch& batch =
      batches_.emplace_back(SourceBatch{.first = game_.sources.size(), .file = table.file, .table = &table});
  const PointPlacer& placer = batch.placer.emplace(table, recipe_, loaded_, warn_);
  Label last = game_.players.empty() ? 0 : game_.players.back().label;
  game_.sources.reserve(game_.sources.size() + table.rows.size());
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    TableRow& row = table.rows[index];
    if (row.player == 0 && !row.joins_previous && last == std::numeric_limits<Label>::max())
      throw table.error_at(row,
                           formatted("no label is left after {} for one more player", with_commas(last)));
    if (row.player == 0) row.player = row.joins_previous ? last : ++last;
    const std::optional<Point> cell = placer.cell_of(index);
    if (!cell && recipe_.on_wall == OnWall::kError) placer.refuse_outside(index);
    const Point at = cell.value_or(Point{});
    game_.sources.push_back(
        {row.player, static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y), cell ? 1 : 0});
  }
  points_ += table.rows.size();
  enrol_players(game_);
}

void SourceList::settle(bool is_mask) {
  if (recipe_.on_wall != OnWall::kError) {
    if (const std::string done = settle_sources(loaded_, points_, recipe_.on_wall); !done.empty())
      warn_(Error(done));
    return;
  }
  refuse_walled(is_mask);
  for (const SourceBatch& batch : batches_)
    if (batch.table != nullptr &&
        share_a_cell(std::span(game_.sources).subspan(batch.first, batch.table->rows.size()), game_.ground))
      refuse_conflicts(batch);
}

const SourceList::SourceBatch& SourceList::batch_of(std::size_t source) const {
  return *std::prev(std::ranges::upper_bound(batches_, source, {}, &SourceBatch::first));
}

std::string SourceList::position_on_wall(std::size_t source) const {
  const SourceBatch& batch = batch_of(source);
  if (batch.placer) return batch.placer->describe(source - batch.first);
  const Source& run = game_.sources[source];
  return loaded_.placement.stack.cell_name(expansion::first_wall(run, game_.ground), run.y);
}

void SourceList::refuse_walled(bool is_mask) const {
  constexpr std::size_t kMostShown = 3;
  const std::vector<Source>& sources = game_.sources;
  std::vector<std::size_t> shown;
  std::int64_t walled = 0;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const std::int64_t walls = walls_under(sources[index], game_.ground);
    if (walls > 0 && shown.size() < kMostShown) shown.push_back(index);
    walled += walls;
  }
  if (shown.empty()) return;

  std::string cause = formatted("player {} has a source at {}, on a wall", sources[shown[0]].label,
                                position_on_wall(shown[0]));
  if (walled > 1) cause += formatted(", the first of {}", with_commas(walled));
  for (const std::size_t index : std::span(shown).subspan(1))
    cause += formatted("{} player {} at {}", index == shown[1] ? "; next come" : " and", sources[index].label,
                       position_on_wall(index));
  // While some source stands on free ground, the map is the right way round.
  if (is_mask &&
      std::ranges::none_of(sources, [&](const Source& any) { return game_.ground.get(any.x, any.y); }))
    cause += formatted("; move it, or if 0 means free in this map, give {}", recipe_.spell("free", "0"));
  cause +=
      formatted("; to go on with such sources, set {} to keep, drop or snap", recipe_.spell("on_wall", ""));
  const SourceBatch& batch = batch_of(shown[0]);
  if (batch.table != nullptr) throw batch.table->error_at(batch.table->rows[shown[0] - batch.first], cause);
  throw Error({.file = batch.file}, cause);
}

// A cell may be given twice to the same player.
void SourceList::refuse_conflicts(const SourceBatch& batch) const {
  const Table& table = *batch.table;
  std::map<std::pair<std::int32_t, std::int32_t>, const TableRow*> first_rows;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const Source& point = game_.sources[batch.first + index];
    const TableRow& row = table.rows[index];
    const TableRow& first = *first_rows.try_emplace({point.x, point.y}, &row).first->second;
    if (first.player != row.player)
      throw table.error_at(
          row,
          formatted(
              "the source of player {} at {} conflicts with that of player {}{}; {} leaves the later one out",
              row.player, loaded_.placement.stack.cell_name(point.x, point.y), first.player,
              first.line > 0 ? " on " + table.name_of(first) : "", recipe_.spell("on_wall", "drop")));
  }
}

}  // namespace floodfront
