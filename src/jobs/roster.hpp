// The players of a game that is being put together, and their speeds and limits.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/games/tables.hpp"

namespace floodfront {

/// Adds a player, with speed 1 and no limit, for each label that has a source and no player yet.
/// Throws Error past kMaxPlayers.
void enrol_players(Game& game);

/// Gives the players the speeds and limits in `table`. Throws Error if two of its rows disagree, and warns
/// of rows for players that the game lacks.
void apply_table(const Table& table, std::vector<Player>& players, const Warn& warn);

/// Throws Error, naming the `argument`, unless there is one value for all players or one for each.
void check_list_length(std::size_t values, const std::string& argument, std::string_view noun,
                       std::size_t players);

/// Sets one `setting` of the players from no value, one for all or one each, or else throws Error.
/// It names the `argument`, and `noun` is "speed" or "limit".
void apply_list(std::span<const std::int64_t> values, const std::string& argument, std::string_view noun,
                std::int64_t Player::* setting, std::vector<Player>& players);

}  // namespace floodfront
