// The choice of an engine.
#include <algorithm>
#include <bit>
#include <new>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "base/random.hpp"
#include "base/simd.hpp"
#include "base/threads.hpp"
#include "expansion/engines.hpp"
#include "expansion/validate.hpp"

namespace floodfront {
namespace expansion {
namespace {

// With a step for every cell in one turn, a player takes all that it can reach. So does one who is alone.
bool is_all_filling(const Request& request) {
  const std::int64_t cells = request.game.ground.cells();
  const bool speed_shows =
      request.game.players.size() > 1 || is_given(request.records.rounds) || request.records.last_round;
  return request.crossings.inward.empty() && request.crossings.border == nullptr &&
         request.game.rules.ties == Ties::kFirst &&
         std::ranges::all_of(request.game.players, [&](const Player& player) {
           return player.limit >= cells && player.speed >= (speed_shows ? cells : 1);
         });
}

// On average over a sample, from 0 on open ground to 2 in a corridor of width 1.
double walls_beside_a_cell(const BitGrid& ground) {
  constexpr int kSamples = 256;
  Random random(1);
  int free = 0;
  int walls = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const std::int64_t y = random.between(1, ground.height() - 1);
    const std::size_t word = random.below(ground.words_per_row());
    const Word row = ground.row(y)[word];
    free += std::popcount(row >> 1);
    walls += std::popcount((row ^ row << 1) >> 1) + std::popcount((row ^ ground.row(y - 1)[word]) >> 1);
  }
  return static_cast<double>(walls) / std::max(free, 1);
}

Outcome play(const Request& request) {
  // Past these, paths turn too often, and cross each tile too many times.
  constexpr double kMostWallsForFilling = 1.8;
  const double most_walls_for_sweeps = active_simd() == Simd::kScalar ? 0.1 : 1.2;
  constexpr std::int64_t kLeastSide = 16;
  const BitGrid& ground = request.game.ground;
  bool fill = request.probe.forced == GrowthKernel::kFiller && ground.cells() != 0;
  bool sweep = request.probe.forced >= GrowthKernel::kOpenTile && ground.cells() != 0;
  if (!request.probe.forced && std::min(ground.width(), ground.height()) >= kLeastSide) {
    const double walls = walls_beside_a_cell(ground);
    fill = walls <= kMostWallsForFilling;
    sweep = walls <= most_walls_for_sweeps;
  }
  if (fill && is_all_filling(request)) return play_by_filling(request);
  try {
    if (std::optional<Outcome> outcome = sweep ? play_by_tiles(request) : std::nullopt)
      return *std::move(outcome);
  } catch (const std::bad_alloc&) {
    return play_by_cells(request);  // which needs less
  }
  return play_by_cells(request);
}

}  // namespace

Outcome expand(const Game& game, const Crossings& crossings, const Records& records,
               const Execution& execution, KernelProbe& probe) {
  validate(game, records);
  const int threads = thread_count(execution);
  const RawVector<PlayerIndex> source_players =
      players_of_sources(game.sources, std::span(game.players), &game.ground, locate_in_plane);
  const auto prepare = [](auto values) { prefer_huge_pages(values.data(), values.size_bytes()); };
  with_values(records.owners, prepare);
  with_values(records.rounds, prepare);
  if (records.contested != nullptr) *records.contested = BitGrid(game.ground.width(), game.ground.height());
  if (crossings.border != nullptr) crossings.border->clear();
  return play({game, Roster(game.players), source_players, crossings, records, execution, threads, probe});
}

}  // namespace expansion

Outcome expand(const Game& game, const Records& records, const Execution& execution) {
  expansion::KernelProbe probe;
  return expansion::expand(game, {}, records, execution, probe);
}

}  // namespace floodfront
