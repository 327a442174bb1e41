#include "jobs/roster.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront {
namespace {

void apply_column(const Table& table, std::optional<std::int64_t> TableRow::* column, std::string_view noun,
                  std::int64_t Player::* setting, std::vector<Player>& players) {
  const auto shown = [](std::int64_t value) { return value == kNoLimit ? "none" : std::to_string(value); };
  std::vector<std::int64_t> set_on_line;
  for (const TableRow& row : table.rows) {
    if (!(row.*column)) continue;
    set_on_line.resize(players.size());
    const auto found = std::ranges::lower_bound(players, row.player, {}, &Player::label);
    if (found == players.end() || found->label != row.player) continue;
    std::int64_t& value = *found.*setting;
    std::int64_t& line = set_on_line[found - players.begin()];
    if (line != 0 && value != *(row.*column))
      throw table.error_at(
          row, formatted("{} {} for player {} conflicts with {} {} on {}", noun, shown(*(row.*column)),
                         row.player, noun, shown(value), table.name_of({.line = line})));
    value = *(row.*column);
    line = row.line;
  }
}

}  // namespace

void enrol_players(Game& game) {
  const std::vector<Label> labels = labels_of(game.sources);
  check_player_count(std::ssize(labels));
  const std::vector<Player> before = std::move(game.players);
  game.players.clear();
  game.players.reserve(labels.size());
  auto old = before.begin();
  for (const Label label : labels) {
    while (old != before.end() && old->label <= label) game.players.push_back(*old++);
    if (game.players.empty() || game.players.back().label != label) game.players.push_back({.label = label});
  }
  game.players.insert(game.players.end(), old, before.end());
}

void apply_table(const Table& table, std::vector<Player>& players, const Warn& warn) {
  apply_column(table, &TableRow::speed, "speed", &Player::speed, players);
  apply_column(table, &TableRow::limit, "limit", &Player::limit, players);
  const auto is_stranger = [&](const TableRow& row) {
    return !std::ranges::binary_search(players, row.player, {}, &Player::label);
  };
  const auto first = std::ranges::find_if(table.rows, is_stranger);
  if (first == table.rows.end()) return;
  const std::int64_t more = std::count_if(first + 1, table.rows.end(), is_stranger);
  warn(table.error_at(*first,
                      formatted("ignoring player {}, who has no source{}", first->player,
                                more == 0 ? "" : formatted(", and {} like it", counted(more, "more row")))));
}

void check_list_length(std::size_t values, const std::string& argument, std::string_view noun,
                       std::size_t players) {
  if (values != 1 && values != players)
    throw Error(formatted("{}: expected one {} for all or one each for {}, found {}", argument, noun,
                          counted(static_cast<std::int64_t>(players), "player"), values));
}

void apply_list(std::span<const std::int64_t> values, const std::string& argument, std::string_view noun,
                std::int64_t Player::* setting, std::vector<Player>& players) {
  if (values.empty()) return;
  check_list_length(values.size(), argument, noun, players.size());
  for (std::size_t index = 0; index < players.size(); ++index)
    players[index].*setting = values[values.size() == 1 ? 0 : index];
}

}  // namespace floodfront
