// What an engine is asked.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/compiler.hpp"
#include "expansion/kernel_probe.hpp"
#include "floodfront/expansion.hpp"

namespace floodfront::expansion {

/// A place in Game::players, which is also the turn order. One past the last stands for the contest.
using PlayerIndex = std::uint32_t;
inline constexpr PlayerIndex kNobody = ~PlayerIndex{0};

/// A player reaches a cell with its `step`th step. Sources are reached with step 0.
struct Arrival {
  std::int64_t step = 0;
  PlayerIndex player = 0;
  std::int32_t x = 0;
  std::int32_t y = 0;
};

/// For a map that is part of a larger one. Needs speed 1 and one limit for all, and Ties::kFirst.
struct Crossings {
  /// Sources that enter at a distance of 1 or more. One counts only if its cell is free and nobody is there
  /// sooner.
  std::span<const Arrival> inward{};

  /// If not null, becomes the list of the owned cells in the first and last rows and columns, in no order
  /// and perhaps with repeats.
  std::vector<Arrival>* border = nullptr;
};

/// The round of a step, both counted from 1. Whoever is still moving has used every turn in full.
constexpr std::int64_t round_of(std::int64_t step, std::int64_t speed) {
  return speed == 1 || step == 0 ? step : (step - 1) / speed + 1;
}

/// The steps in so many rounds, or kNoLimit if they are too many to count.
constexpr std::int64_t steps_in(std::int64_t rounds, std::int64_t speed) {
  static_assert(kNoLimit == std::numeric_limits<std::int64_t>::max());
  return saturated_product(rounds, speed);
}

/// The players by index, the contest among them, which moves as they all do.
class Roster {
 public:
  explicit Roster(std::span<const Player> players) : players_(players) {}

  [[nodiscard]] PlayerIndex contest() const { return static_cast<PlayerIndex>(players_.size()); }
  [[nodiscard]] Label label(PlayerIndex player) const { return player == contest() ? 0 : at(player).label; }

  /// A player of speed 0 has speed 1 here, and limit 0.
  [[nodiscard]] std::int64_t speed(PlayerIndex player) const {
    return std::max<std::int64_t>(at(player).speed, 1);
  }
  [[nodiscard]] std::int64_t limit(PlayerIndex player) const {
    return at(player).speed == 0 ? 0 : at(player).limit;
  }

 private:
  [[nodiscard]] const Player& at(PlayerIndex player) const {
    return players_[std::min(player, contest() - 1)];
  }

  std::span<const Player> players_;
};

template <class... Values>
bool is_given(const CellArray<Values...>& array) {
  return !std::holds_alternative<std::monostate>(array);
}

/// Calls `use(values)` with the array's span, if there is one.
template <class Use, class... Values>
void with_values(const CellArray<Values...>& array, Use use) {
  ((std::holds_alternative<std::span<Values>>(array) ? use(*std::get_if<std::span<Values>>(&array)) : void()),
   ...);
}

/// A valid game, and all that goes with it.
struct Request {
  const Game& game;
  Roster roster;
  std::span<const PlayerIndex> source_players;  ///< one for each of Game::sources
  Crossings crossings;
  const Records& records;
  const Execution& execution;
  int threads;
  KernelProbe& probe;

  [[nodiscard]] bool records_cells() const {
    return is_given(records.owners) || is_given(records.rounds) || records.contested != nullptr;
  }

  /// Marks every cell of the records as unowned.
  void blank_records() const;

  /// `counts` has the contest's last.
  [[nodiscard]] Outcome outcome(std::vector<std::int64_t> counts, std::int64_t last_round) const;
};

constexpr bool wraps_x(const Rules& rules) { return rules.wrap == Wrap::kX || rules.wrap == Wrap::kBoth; }
constexpr bool wraps_y(const Rules& rules) { return rules.wrap == Wrap::kY || rules.wrap == Wrap::kBoth; }

/// The public `expand`, with what only the project's own code may ask for.
[[nodiscard]] Outcome expand(const Game& game, const Crossings& crossings, const Records& records,
                             const Execution& execution, KernelProbe& probe);

}  // namespace floodfront::expansion
