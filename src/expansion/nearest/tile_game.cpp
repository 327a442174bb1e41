// A game of `expand` on tiles, from its seeds to its outcome.
#include <algorithm>
#include <memory>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/threads.hpp"
#include "expansion/engines.hpp"
#include "expansion/nearest/scheduler.hpp"
#include "expansion/nearest/visit.hpp"

namespace floodfront::expansion {
namespace {

constexpr TileIndex kTilesForAThread = 1024;
constexpr std::int64_t kCellsForSharedCutting = std::int64_t{1} << 25;

// In sweeps of 8-bit keys: what a tile may cost on average before cells are surely quicker.
constexpr std::int64_t kEffortForTile = 96;
constexpr std::int64_t kEffortToStart = 32 * kEffortForTile;

// What rims may take, so that a game stays under a byte a cell. In a narrow maze each corridor has a stretch.
constexpr std::int64_t kBytesForTile = 640;
constexpr std::int64_t kBytesForSource = 256;
constexpr std::int64_t kBytesToStart = std::int64_t{1} << 19;

class TileGame {
 public:
  TileGame(const Request& request, int threads)
      : request_(request),
        tiling_(request, request.game.ground.cells() >= kCellsForSharedCutting ? threads : 1),
        states_(tiling_.tiles()),
        threads_(threads),
        // A withdrawal may reach any tile, so it needs them all to itself.
        scheduler_(tiling_.rows(), tiling_.columns(), tiling_.order_matters() ? 1 : threads) {
    if (tiling_.seeds_suffice()) return;
    for (TileIndex tile = 0; tile < tiling_.tiles(); ++tile)
      for (const Seed& seed : tiling_.seeds(tile)) scheduler_.add(tile, time_of(seed.player(), seed.step));
  }

  std::optional<Outcome> play() {
    const int threads = request_.records_cells() ? threads_ : static_cast<int>(scheduler_.regions());
    std::vector<std::unique_ptr<Visitor>> visitors(threads);  // whose arenas hold the rims
    parallel_for(threads, threads, [&](std::int64_t task, int worker) {
      try {
        visitors[task] = std::make_unique<Visitor>(request_, tiling_, states_.data(),
                                                   tiling_.tiles() / scheduler_.regions());
        StepWorker server{.game = *this, .visitor = *visitors[task], .reports = worker == 0};
        scheduler_.serve(server, task);
        finish(*visitors[task], worker == 0);
      } catch (...) {
        scheduler_.stop();
        throw;
      }
    });
    report();
    if (scheduler_.stopped()) return std::nullopt;
    if (request_.crossings.border != nullptr) list_border(*request_.crossings.border);
    return outcome();
  }

 private:
  struct StepWorker {
    TileGame& game;
    Visitor& visitor;
    bool reports;
    int new_tiles = 0;

    FLOODFRONT_ALWAYS_INLINE void expect(TileIndex tile) const { game.prefetch_around(tile); }

    std::vector<Summons>& visit(TileIndex tile) {
      new_tiles += game.states_[tile].known == Known::kNothing ? 1 : 0;
      if (!visit_tile(visitor, tile)) game.scheduler_.stop();
      return visitor.summonses;
    }

    double hear(const Summons& summons) const {
      TileState& state = game.states_[summons.tile];
      state.summoned_from |= 1 << summons.side;
      state.known = summons.overtakes ? Known::kPart : state.known;
      return game.time_of(summons.player, summons.step);
    }

    void take_stock() { game.take_stock(visitor, std::exchange(new_tiles, 0)); }

    void report() const {
      if (reports) game.report();
    }
  };

  // The order of visits decides only how many there are. They are fewest in the order of play, and quickest
  // if steps that are nearly the same share a time.
  [[nodiscard]] double time_of(PlayerIndex player, std::int64_t step) const {
    constexpr std::int64_t kStepsAlike = 16;
    if (!tiling_.order_matters() || step == 0) return static_cast<double>(1 + round_of(step, kStepsAlike));
    const std::int64_t speed = std::min(request_.roster.speed(player), request_.game.ground.cells());
    const std::int64_t into_turn = (step - 1) % speed / kStepsAlike * kStepsAlike;
    const double turns = player + static_cast<double>(into_turn) / static_cast<double>(speed);
    return static_cast<double>(1 + round_of(step, speed)) + turns / request_.roster.contest();
  }

  // Tiles take their turns all over the map, so what a visit reads is in no near cache.
  // Unless it is inlined early, GCC takes this for a function without effect and drops it.
  FLOODFRONT_ALWAYS_INLINE void prefetch_around(TileIndex tile) const {
    prefetch_to_read(&tiling_.free(tile).dealt.front());
    prefetch_to_read(&tiling_.free(tile).dealt.back());
    for (const TileIndex near : {tile - tiling_.columns(), tile - 1, tile + 1, tile + tiling_.columns()}) {
      if (near >= tiling_.tiles()) continue;
      prefetch_to_read(&states_[near]);
      prefetch_to_read(&tiling_.outline(near));
    }
  }

  // Gives up if the tiles so far have cost too much time or memory.
  void take_stock(Visitor& visitor, std::int64_t new_tiles) {
    const std::int64_t tiles = tiles_visited_ += new_tiles;
    const std::int64_t effort = effort_ += std::exchange(visitor.result.effort, 0);
    const std::int64_t bytes = rim_bytes_ += std::exchange(visitor.stretches.new_bytes, 0);
    const std::int64_t sources = std::ssize(request_.game.sources) + std::ssize(request_.crossings.inward);
    // Threads that run ahead repeat up to half their work, and cells would have only one thread.
    const std::int64_t effort_for_tile = scheduler_.regions() > 1 ? 2 * kEffortForTile : kEffortForTile;
    if (!request_.probe.forced && (effort > kEffortToStart + effort_for_tile * tiles ||
                                   bytes > kBytesToStart + kBytesForTile * tiles + kBytesForSource * sources))
      scheduler_.stop();
  }

  void report() const {
    const std::int64_t cells = request_.game.ground.cells();
    report_progress(request_.execution, std::min(tiles_visited_ * kTileCells, cells), cells);
  }

  // Threads take whole rows, so that each writes to its own pages of the caller's arrays.
  void finish(Visitor& visitor, bool reports) {
    for (TileIndex row = next_row_++; row < tiling_.rows() && !scheduler_.stopped(); row = next_row_++) {
      for (TileIndex tile = row * tiling_.columns(); tile < (row + 1) * tiling_.columns(); ++tile) {
        const Known known = states_[tile].known;
        const bool lacks =
            visitor.findings == Findings::kShares ? known == Known::kRim : known != Known::kRecords;
        if ((lacks || tiling_.seeds_suffice()) && !finish_tile(visitor, tile)) scheduler_.stop();
        if (reports && tile % kVisitsBetweenReports == 0) report();
      }
      if (tiling_.seeds_suffice()) tiles_visited_ += tiling_.columns();
    }
  }

  void list_border(std::vector<Arrival>& border) const {
    const auto list_side = [&](TileIndex tile, TileSide side) {
      const Point corner = tiling_.corner(tile);
      const int place = tiling_.places(tile)[side];
      for (const Stretch& stretch : states_[tile].along(side))
        for_each_bit(stretch.cells, [&](int i) {
          border.push_back({stretch.base + stretch.later[i], stretch.player,
                            static_cast<std::int32_t>(corner.x + (is_row(side) ? i : place)),
                            static_cast<std::int32_t>(corner.y + (is_row(side) ? place : i))});
        });
    };
    for (TileIndex column = 0; column < tiling_.columns(); ++column) {
      list_side(column, kNorth);
      list_side(tiling_.tiles() - 1 - column, kSouth);
    }
    for (TileIndex first = 0; first < tiling_.tiles(); first += tiling_.columns()) {
      list_side(first, kWest);
      list_side(first + tiling_.columns() - 1, kEast);
    }
  }

  [[nodiscard]] Outcome outcome() const {
    std::vector<std::int64_t> counts(request_.roster.contest() + 1);
    std::int64_t last_round = 0;
    for (TileIndex tile = 0; tile < tiling_.tiles(); ++tile) {
      last_round = std::max(last_round, states_[tile].last_round());
      for (const Share& share : states_[tile].shares()) counts[share.player] += share.cells;
    }
    return request_.outcome(std::move(counts), last_round);
  }

  const Request& request_;
  Tiling tiling_;
  ZeroedArray<TileState> states_;
  int threads_;
  Scheduler<Summons> scheduler_;
  std::atomic<TileIndex> next_row_ = 0;  // to be finished
  alignas(kCacheLine) std::atomic<std::int64_t> tiles_visited_ = 0;
  std::atomic<std::int64_t> effort_ = 0;
  std::atomic<std::int64_t> rim_bytes_ = 0;
};

}  // namespace

std::optional<Outcome> play_by_tiles(const Request& request) {
  const std::int64_t shares = request.game.ground.cells() / (kTilesForAThread * kTileCells);
  const auto threads = static_cast<int>(std::clamp<std::int64_t>(shares, 1, request.threads));
  return TileGame(request, request.probe.forced ? request.threads : threads).play();
}

}  // namespace floodfront::expansion
