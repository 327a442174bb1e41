// Which tile is visited when, and by which thread.
#include <algorithm>
#include <chrono>
#include <deque>
#include <memory>

#include "base/bits.hpp"
#include "base/threads.hpp"
#include "expansion/engines.hpp"
#include "expansion/nearest/region.hpp"

namespace floodfront::expansion {
namespace {

constexpr TileIndex kTilesForAThread = 1024;
constexpr int kVisitsBetweenReports = 256;
constexpr std::int64_t kCellsForSharedCutting = std::int64_t{1} << 25;

// In sweeps of 8-bit keys: what a visit costs besides its sweeps, and what a tile may cost on average before
// cells are surely quicker.
constexpr std::int64_t kEffortOfVisit = 6;
constexpr std::int64_t kEffortForTile = 96;
constexpr std::int64_t kEffortToStart = 32 * kEffortForTile;

// What rims may take, so that a game stays under a byte a cell. In a narrow maze each corridor has a stretch.
constexpr std::int64_t kBytesForTile = 640;
constexpr std::int64_t kBytesForSource = 256;
constexpr std::int64_t kBytesToStart = std::int64_t{1} << 19;

// Each thread works through a region without waiting for the others. If it has run ahead of a walk that comes
// in later, those tiles are simply visited again.
class TileGame {
 public:
  TileGame(const Request& request, int threads)
      : request_(request),
        tiling_(request, request.game.ground.cells() >= kCellsForSharedCutting ? threads : 1),
        states_(tiling_.tiles()),
        threads_(threads) {
    // A withdrawal may reach any tile, so it needs them all to itself.
    const std::int64_t count =
        tiling_.order_matters() ? 1 : std::clamp<std::int64_t>(tiling_.rows() / 2, 1, threads);
    const auto first_tile = [&](std::int64_t region) {
      return region * tiling_.rows() / count * tiling_.columns();
    };
    for (std::int64_t i = 0; i < count; ++i) {
      Region& region = regions_.emplace_back(first_tile(i), first_tile(i + 1), awake_);
      for (TileIndex tile = region.first; tile < region.end && !tiling_.seeds_suffice(); ++tile)
        for (const Seed& seed : tiling_.seeds(tile))
          region.agenda.add(appointment(tile, seed.player(), seed.step));
    }
  }

  std::optional<Outcome> play() {
    const int threads = request_.records_cells() ? threads_ : static_cast<int>(regions_.size());
    std::vector<std::unique_ptr<Visitor>> visitors(threads);
    parallel_for(threads, threads, [&](std::int64_t task, int worker) {
      try {
        visitors[task] =
            std::make_unique<Visitor>(request_, tiling_, states_.data(), tiling_.tiles() / regions_.size());
        serve(*visitors[task], task, worker == 0);
        finish(*visitors[task], worker == 0);
      } catch (...) {
        stopped_ = true;
        throw;
      }
    });
    report();
    if (stopped_) return std::nullopt;
    if (request_.crossings.border != nullptr) list_border(*request_.crossings.border);
    return outcome();
  }

 private:
  // The order of visits decides only how many there are. They are fewest in the order of play, and quickest
  // if steps that are nearly the same are left in the order of the map.
  [[nodiscard]] Appointment appointment(TileIndex tile, PlayerIndex player, std::int64_t step) const {
    constexpr std::int64_t kStepsAlike = 16;
    const std::int64_t period = (step + kStepsAlike - 1) / kStepsAlike;
    if (!tiling_.order_matters() || step == 0) return {static_cast<double>(period), tile};
    const std::int64_t speed = std::min(request_.roster.speed(player), request_.game.ground.cells());
    const double turns = player + static_cast<double>((step - 1) % speed) / static_cast<double>(speed);
    return {static_cast<double>(round_of(step, speed)) + turns / request_.roster.contest(), tile};
  }

  void deliver(const Summons& summons, Region& region) {
    TileState& state = states_[summons.tile];
    state.summoned_from |= 1 << summons.side;
    state.known = summons.overtakes ? Known::kPart : state.known;
    region.agenda.add(appointment(summons.tile, summons.player, summons.step));
  }

  // Tiles take their turns all over the map, so what the next visit reads is in no near cache.
  // Unless they are inlined early, GCC takes these for functions without effect and drops them.
  [[gnu::always_inline]] void prefetch_around(TileIndex tile) const {
    __builtin_prefetch(&tiling_.free(tile).dealt.front());
    __builtin_prefetch(&tiling_.free(tile).dealt.back());
    for (const TileIndex near : {tile - tiling_.columns(), tile - 1, tile + 1, tile + tiling_.columns()}) {
      if (near >= tiling_.tiles()) continue;
      __builtin_prefetch(&states_[near]);
      __builtin_prefetch(&tiling_.outline(near));
    }
  }
  [[gnu::always_inline]] void prefetch_rims(TileIndex tile, TileIndex first, TileIndex end) const {
    const std::array<TileIndex, 4> around{tile - tiling_.columns(), tile + tiling_.columns(), tile - 1,
                                          tile + 1};
    for (const TileSide side : kTileSides) {
      if (around[side] < first || around[side] >= end) continue;
      const Stretch* const facing = states_[around[side]].along(opposite(side)).data();
      __builtin_prefetch(facing);
      __builtin_prefetch(reinterpret_cast<const char*>(facing) +
                         (facing != nullptr ? sizeof(Stretch) - 1 : 0));
    }
  }

  // Any thread may take any region, since the system may give fewer threads than were asked for.
  void serve(Visitor& visitor, std::size_t home, bool reports) {
    constexpr int kLooksBeforeANap = 10'000;
    for (int looks = 0; awake_ != 0 && !stopped_; ++looks) {
      for (std::size_t i = home; i < home + regions_.size(); ++i) {
        if (!regions_[i % regions_.size()].claim()) continue;
        work(visitor, i % regions_.size(), reports);
        looks = 0;
      }
      if (awake_ == 0) return;
      if (looks < kLooksBeforeANap) {
        std::this_thread::yield();
      } else {
        if (reports) report();
        std::this_thread::sleep_for(std::chrono::microseconds(100));
      }
    }
  }

  void work(Visitor& visitor, std::size_t index, bool reports) {
    Region& region = regions_[index];
    Region& next_region = regions_[(index + 1) % regions_.size()];
    const TileIndex margin = regions_.size() > 1 ? tiling_.columns() : 0;
    const auto read_mail = [&] {
      region.read_mail([&](const Summons& summons) { deliver(summons, region); });
    };
    do {
      int visits = 0;
      int new_tiles = 0;
      for (read_mail(); visits < kVisitsBetweenReports && !region.agenda.empty(); ++visits, read_mail()) {
        const TileIndex tile = region.agenda.next().tile();
        std::unique_lock<SpinLock> boundary;
        if (tile < region.first + margin || tile >= region.end - margin) {
          boundary = std::unique_lock((tile < region.first + margin ? region : next_region).boundary);
          read_mail();  // A summons speaks of the tile as it was, so it must not arrive after this visit.
        }
        region.agenda.remove(tile);
        if (!region.agenda.empty()) prefetch_around(region.agenda.next().tile());
        new_tiles += states_[tile].known == Known::kNothing ? 1 : 0;
        if (!visit_tile(visitor, tile)) stopped_ = true;
        if (!region.agenda.empty()) prefetch_rims(region.agenda.next().tile(), region.first, region.end);
        for (const Summons& summons : visitor.summonses) {
          const bool is_ours = summons.tile >= region.first && summons.tile < region.end;
          is_ours ? deliver(summons, region)
                  : std::ranges::upper_bound(regions_, summons.tile, {}, &Region::end)->post(summons);
        }
        visitor.summonses.clear();
      }
      take_stock(visitor, new_tiles, visits);
      if (reports) report();
    } while (!stopped_ && !(region.agenda.empty() && region.rest()));
  }

  // Gives up if the tiles so far have cost too much time or memory.
  void take_stock(Visitor& visitor, std::int64_t new_tiles, std::int64_t visits) {
    const std::int64_t tiles = tiles_visited_ += new_tiles;
    const std::int64_t effort = effort_ += std::exchange(visitor.result.effort, 0) + kEffortOfVisit * visits;
    const std::int64_t bytes = rim_bytes_ += std::exchange(visitor.stretches.new_bytes, 0);
    const std::int64_t sources = std::ssize(request_.game.sources) + std::ssize(request_.crossings.inward);
    // Threads that run ahead repeat up to half their work, and cells would have only one thread.
    const std::int64_t effort_for_tile = regions_.size() > 1 ? 2 * kEffortForTile : kEffortForTile;
    if (!request_.probe.forced && (effort > kEffortToStart + effort_for_tile * tiles ||
                                   bytes > kBytesToStart + kBytesForTile * tiles + kBytesForSource * sources))
      stopped_ = true;
  }

  void report() const {
    const std::int64_t cells = request_.game.ground.cells();
    report_progress(request_.execution, std::min(tiles_visited_ * kTileCells, cells), cells);
  }

  // Threads take whole rows, so that each writes to its own pages of the caller's arrays.
  void finish(Visitor& visitor, bool reports) {
    for (TileIndex row = next_row_++; row < tiling_.rows() && !stopped_; row = next_row_++) {
      for (TileIndex tile = row * tiling_.columns(); tile < (row + 1) * tiling_.columns(); ++tile) {
        const Known known = states_[tile].known;
        const bool lacks =
            visitor.findings == Findings::kShares ? known == Known::kRim : known != Known::kRecords;
        if ((lacks || tiling_.seeds_suffice()) && !finish_tile(visitor, tile)) stopped_ = true;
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
  std::deque<Region> regions_;
  alignas(64) std::atomic<int> awake_ = 0;  // of the regions
  std::atomic<bool> stopped_ = false;
  std::atomic<std::int64_t> tiles_visited_ = 0;
  std::atomic<std::int64_t> effort_ = 0;
  std::atomic<std::int64_t> rim_bytes_ = 0;
  std::atomic<TileIndex> next_row_ = 0;  // to be finished
};

}  // namespace

Visitor::Visitor(const Request& request_in, const Tiling& tiling_in, TileState* states_in, std::size_t tiles)
    : request(request_in),
      tiling(tiling_in),
      states(states_in),
      findings(request.records_cells() ? Findings::kSharesAndPicture : Findings::kShares),
      stretches(std::min(6 * tiles, (std::size_t{2} << 20) / sizeof(Stretch))),
      shares(std::min<std::size_t>(2 * tiles, 1 << 13)),
      runners(tiling.order_matters() ? std::min<std::size_t>(request.roster.contest(), kMostContenders) : 0) {
}

std::optional<Outcome> play_by_tiles(const Request& request) {
  const std::int64_t shares = request.game.ground.cells() / (kTilesForAThread * kTileCells);
  const auto threads = static_cast<int>(std::clamp<std::int64_t>(shares, 1, request.threads));
  return TileGame(request, request.probe.forced ? request.threads : threads).play();
}

}  // namespace floodfront::expansion
