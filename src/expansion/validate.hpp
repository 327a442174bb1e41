// The checks of `expand`, and those that `grow` shares.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/memory.hpp"
#include "expansion/request.hpp"

namespace floodfront::expansion {

/// Names a cell in a message.
using Locate = std::function<std::string(std::int64_t x, std::int64_t row)>;

[[nodiscard]] std::string locate_in_plane(std::int64_t x, std::int64_t y);

/// Throws Error for players, rules, arrays or source positions that `expand` does not accept.
void validate(const Game& game, const Records& records);

void validate_rules(const Rules& rules);
void validate_source(const Source& source, std::int64_t width, std::int64_t rows, const Locate& locate);

/// A `Member` is a Player or a Grower.
template <class Member>
void validate_labels(std::span<const Member> members);

/// Throws Error unless `room` values of so many bits, the largest of which is `most`, can record the cells.
void validate_room(std::string_view name, std::size_t room, std::size_t bits, double most, std::int64_t cells,
                   std::int64_t largest);

template <class Value>
void validate_array(std::span<Value> values, std::string_view name, std::int64_t cells,
                    std::int64_t largest) {
  validate_room(name, values.size(), 8 * sizeof(Value),
                static_cast<double>(std::numeric_limits<Value>::max()), cells, largest);
}

/// The member that each source belongs to. The sources have passed `validate_source`. Throws Error for one of
/// no listed member, or on a wall if there is `ground`.
template <class Member>
[[nodiscard]] RawVector<PlayerIndex> players_of_sources(std::span<const Source> sources,
                                                        std::span<const Member> members,
                                                        const BitGrid* ground, const Locate& locate);

/// The sources sorted, with those that overlap joined. Throws Error if two players share a cell.
/// Time O(sources log sources).
std::vector<Source> in_reading_order(std::span<const Source> sources, const Locate& locate);

/// The same for its error alone. In `expand`, a shared cell shows when an engine places the sources.
inline void refuse_shared_cells(const Game& game) { in_reading_order(game.sources, locate_in_plane); }

/// The first cell of a source that is a wall, or else its end.
[[nodiscard]] std::int64_t first_wall(const Source& source, const BitGrid& ground);

}  // namespace floodfront::expansion
