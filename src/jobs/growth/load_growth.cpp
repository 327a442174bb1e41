#include "jobs/growth/load_growth.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "jobs/roster.hpp"

namespace floodfront {
namespace {

std::optional<std::size_t> grower_of(const TableRow& row, std::span<const Grower> growers) {
  const auto found = std::ranges::lower_bound(growers, row.player, {}, &Grower::label);
  if (found == growers.end() || found->label != row.player) return std::nullopt;
  return found - growers.begin();
}

double reach_of(const Length& distance, const LoadedGrowth& loaded, Spell spell) {
  return length_in(loaded.measure, distance, loaded.costs.has_value(), spell);
}

void take_distances(const Table& table, LoadedGrowth& loaded, Spell spell) {
  if (table.distances.empty()) return;
  std::vector<const TableRow*> set_by(loaded.growers.size());
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    const TableRow& row = table.rows[index];
    const std::optional<Length>& distance = table.distances[index];
    const std::optional<std::size_t> grower = grower_of(row, loaded.growers);
    if (!distance || !grower) continue;
    double reach = 0;
    try {
      reach = reach_of(*distance, loaded, spell);
    } catch (const Error& error) {
      throw table.error_at(row, "distance: " + error.cause());
    }
    if (set_by[*grower] != nullptr && loaded.growers[*grower].reach != reach)
      throw table.error_at(row, formatted("the distance for player {} conflicts with that on {}", row.player,
                                          table.name_of(*set_by[*grower])));
    loaded.growers[*grower].reach = reach;
    set_by[*grower] = &row;
  }
}

// A player with several rows has the first name among them.
void take_names(const Table& table, LoadedGrowth& loaded) {
  for (std::size_t index = table.names.size(); index-- > 0;) {
    const std::optional<std::size_t> grower = grower_of(table.rows[index], loaded.growers);
    if (!grower || table.names[index].empty()) continue;
    loaded.names.resize(loaded.growers.size());
    loaded.names[*grower] = table.names[index];
  }
}

void take_listed_distances(std::span<const Length> distances, LoadedGrowth& loaded, Spell spell) {
  if (distances.empty()) return;
  const std::string argument = spell("distance", "");
  check_list_length(distances.size(), argument, "distance", loaded.growers.size());
  std::vector<double> reaches;
  try {
    for (const Length& distance : distances) reaches.push_back(reach_of(distance, loaded, spell));
  } catch (const Error& error) {
    throw Error(formatted("{}: {}", argument, error.cause()));
  }
  for (std::size_t index = 0; index < loaded.growers.size(); ++index)
    loaded.growers[index].reach = reaches[reaches.size() == 1 ? 0 : index];
}

void check_neighbours(int neighbours, const StackShape& stack, Spell spell) {
  const bool for_volumes = neighbours == 6 || neighbours == 26;
  if (neighbours == 0 || (for_volumes ? stack.is_volume : stack.depth == 1)) return;
  throw Error(formatted("{}: expected {}, found {}", spell("neighbours", ""),
                        for_volumes ? "4, 8 or 16 in a flat image" : "6 or 26 in a volume", neighbours));
}

}  // namespace

LoadedGrowth read_growth(const GameRecipe& recipe, const ReadOptions& options) {
  const GrowthRecipe& asked = *recipe.growth;
  LoadedGrowth loaded{read_game(recipe, options)};
  const StackShape& stack = loaded.placement.stack;
  check_neighbours(asked.neighbours, stack, recipe.spell);
  // At a depth of 1 the engine cannot tell a volume from a plane.
  loaded.neighbours = asked.neighbours == 0 && stack.is_volume && loaded.has_map ? 26 : asked.neighbours;
  loaded.corners = asked.corners;

  for (const Player& player : loaded.game.players) loaded.growers.push_back({.label = player.label});
  for (const Table& table : std::exchange(loaded.tables, {})) {
    if (asked.distances.empty()) take_distances(table, loaded, recipe.spell);
    take_names(table, loaded);
  }
  take_listed_distances(asked.distances, loaded, recipe.spell);
  return loaded;
}

}  // namespace floodfront
