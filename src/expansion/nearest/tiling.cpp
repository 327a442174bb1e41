#include "expansion/nearest/tiling.hpp"

#include <algorithm>
#include <numeric>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/threads.hpp"
#include "expansion/validate.hpp"

namespace floodfront::expansion {
namespace {

constexpr TileIndex tiles_along(std::int64_t cells) { return (cells + kTileSide - 1) / kTileSide; }

bool paces_differ(const Request& request) {
  const Roster& roster = request.roster;
  return std::ranges::any_of(request.source_players, [&](PlayerIndex player) {
    const PlayerIndex first = request.source_players.front();
    return player != first && (roster.speed(player) != 1 || roster.speed(first) != 1 ||
                               roster.limit(player) != roster.limit(first));
  });
}

// The common limit if no walk gets past the next tile or meets a wall, or else -1.
int short_limit_in_the_open(const Request& request) {
  const Game& game = request.game;
  const std::int64_t limit =
      game.sources.empty() ? kNoLimit : request.roster.limit(request.source_players[0]);
  const bool is_plain = limit <= kTileSide && game.rules.neighbours == Neighbours::kFour &&
                        game.rules.wrap == Wrap::kNone && request.crossings.inward.empty() &&
                        request.crossings.border == nullptr && request.probe.allows(GrowthKernel::kNearSeeds);
  return is_plain && game.ground.count() == game.ground.cells() ? static_cast<int>(limit) : -1;
}

}  // namespace

Tiling::Tiling(const Request& request, int threads)
    : rules_(request.game.rules),
      columns_(tiles_along(request.game.ground.width())),
      rows_(tiles_along(request.game.ground.height())),
      cut_x_(static_cast<int>((request.game.ground.width() - 1) % kTileSide)),
      cut_y_(static_cast<int>((request.game.ground.height() - 1) % kTileSide)),
      order_matters_(paces_differ(request)),
      has_limits_(std::ranges::any_of(
          request.game.players,
          [](const Player& player) { return player.limit != kNoLimit || player.speed == 0; })),
      short_limit_(order_matters_ ? -1 : short_limit_in_the_open(request)),
      free_(tiles()),
      outlines_(tiles()) {
  parallel_for(rows_ + 1, threads, [&](std::int64_t task, int /*worker*/) {
    task == 0 ? sow(request) : cut(request.game.ground, task - 1);
  });
}

// A word holds a row of two tiles, and its halves gather their columns side by side. Past the map is wall.
void Tiling::cut(const BitGrid& ground, TileIndex row) {
  constexpr Word kFirstOfBoth = Word{1} << kTileSide | 1;
  const int last = last_y(row);
  const Word* const words = ground.row(row * kTileSide).data();
  for (TileIndex column = 0, tile = row * columns_; column < columns_; column += 2, tile += 2) {
    TileBits pair[2]{};
    Word west = 0;
    Word east = 0;
    Word common = last == kTileSide - 1 ? ~Word{0} : 0;
    for (int y = 0; y <= last; ++y) {
      const Word word = words[y * ground.words_per_row() + column / 2];
      pair[0].row(y) = static_cast<CellLine>(word);
      pair[1].row(y) = static_cast<CellLine>(word >> kTileSide);
      west |= (word & kFirstOfBoth) << y;
      east |= (word >> (kTileSide - 1) & kFirstOfBoth) << y;
      common &= word;
    }
    for (TileIndex i = 0; i < 2 && column + i < columns_; ++i) {
      const auto half = [&](Word word) { return static_cast<CellLine>(word >> i * kTileSide); };
      free_[tile + i] = pair[i];
      outlines_[tile + i] = {{pair[i].row(0), pair[i].row(last), half(west), half(east)}, half(~common) == 0};
    }
  }
  outlines_[(row + 1) * columns_ - 1].free[kEast] = free_[(row + 1) * columns_ - 1].column(cut_x_);
}

// Calls `visit(tile, seed)`. A source that crosses tiles is a seed in each.
template <class Visit>
void Tiling::for_each_seed(const Request& request, Visit visit) const {
  const auto visit_run = [&](std::int64_t step, PlayerIndex player, unsigned x, unsigned y, unsigned length) {
    TileIndex tile = y / kTileSide * columns_ + x / kTileSide;
    for (int first = x % kTileSide, end = first + length; end > 0; end -= kTileSide, first = 0)
      visit(tile++, Seed{step, static_cast<CellLine>(low_bits(end) >> first << first), player,
                         static_cast<int>(y % kTileSide)});
  };
  const PlayerIndex* player = request.source_players.data();
  for (const Source& source : request.game.sources)
    visit_run(0, *player++, source.x, source.y, source.length);
  for (const auto& [step, arriving, x, y] : request.crossings.inward)
    if (step <= request.roster.limit(arriving) && request.game.ground.get(x, y))
      visit_run(step, arriving, x, y, 1);
}

// A counting sort. Each tile's count starts two places on, and ends as the start of the next tile's seeds.
void Tiling::sow(const Request& request) {
  first_seeds_.resize(std::size_t{tiles()} + 2);
  for_each_seed(request, [&](TileIndex tile, Seed /*seed*/) { ++first_seeds_[tile + 2]; });
  std::partial_sum(first_seeds_.begin(), first_seeds_.end(), first_seeds_.begin());
  seeds_ = ZeroedArray<Seed>(first_seeds_.back());
  for_each_seed(request, [&](TileIndex tile, Seed seed) { seeds_[first_seeds_[tile + 1]++] = seed; });

  bool overlap = false;
  for (TileIndex tile = 0; tile < tiles(); ++tile) {
    if (seeds(tile).size() < 2) continue;
    overlap |= sources_overlap(tile);
    if (9 * seeds(tile).size() >= kMostContenders) short_limit_ = -1;  // too many for NearSeeds
    if (order_matters_)
      std::sort(&seeds_[first_seeds_[tile]], seeds_.data() + first_seeds_[tile + 1],
                [](const Seed& a, const Seed& b) { return a.player() < b.player(); });
  }
  if (overlap) refuse_shared_cells(request.game);
}

bool Tiling::sources_overlap(TileIndex tile) const {
  std::array<CellLine, kTileSide> taken{};
  CellLine twice = 0;
  for (const Seed& seed : seeds(tile)) {
    if (seed.step != 0) continue;
    twice |= taken[seed.y()] & seed.cells;
    taken[seed.y()] |= seed.cells;
  }
  return twice != 0;
}

// In the open, the shortest walk from a seed into a tile may go by the tile's cells that are nearest to it.
std::span<const Seed> Tiling::seeds_near(TileIndex tile, NearSeeds& room) const {
  const TileIndex row = tile / columns_;
  const TileIndex column = tile % columns_;
  std::size_t count = 0;
  const int limit = short_limit_;
  FLOODFRONT_UNROLL(9)
  for (int around = 0; around < 9; ++around) {
    const int dx = around % 3 - 1;
    const int dy = around / 3 - 1;
    if (row + dy >= rows_ || column + dx >= columns_) continue;  // also past 0, as these are unsigned
    for (const Seed& seed : seeds(tile + dy * columns_ + dx)) {
      const int across =
          dx == 0 ? 0 : 1 + (dx < 0 ? std::countl_zero(seed.cells) : std::countr_zero(seed.cells));
      const int down = dy == 0 ? 0 : dy < 0 ? kTileSide - seed.y() : seed.y() + 1;
      room[count] = {across + down, dx == 0 ? seed.cells : CellLine{1} << (dx < 0 ? 0 : kTileSide - 1),
                     seed.player(),
                     dy == 0  ? seed.y()
                     : dy < 0 ? 0
                              : kTileSide - 1};
      count += across + down <= limit ? 1 : 0;
    }
  }
  return {room.data(), count};
}

void Tiling::find_seams(TileIndex tile, Seams& seams) const {
  constexpr TileIndex kNone = ~TileIndex{0};
  const TileIndex row = tile / columns_;
  const TileIndex column = tile % columns_;
  const auto before = [](TileIndex at, TileIndex count, bool wraps) {
    return at > 0 ? at - 1 : wraps ? count - 1 : kNone;
  };
  const auto after = [](TileIndex at, TileIndex count, bool wraps) {
    return at + 1 < count ? at + 1 : wraps ? 0 : kNone;
  };
  const TileIndex north = before(row, rows_, wraps_y(rules_));
  const TileIndex south = after(row, rows_, wraps_y(rules_));
  const TileIndex west = before(column, columns_, wraps_x(rules_));
  const TileIndex east = after(column, columns_, wraps_x(rules_));

  seams.size = 0;
  const auto add = [&](TileIndex to_row, TileIndex to_column, TileSide side, int shift, bool slants = false) {
    if (to_row != kNone && to_column != kNone)
      seams.add() = {to_row * columns_ + to_column, side, static_cast<std::int8_t>(shift), slants};
  };
  const bool diagonals = rules_.neighbours == Neighbours::kEight;
  add(north, column, kNorth, 0, diagonals);
  add(south, column, kSouth, 0, diagonals);
  add(row, west, kWest, 0, diagonals);
  add(row, east, kEast, 0, diagonals);
  if (!diagonals) return;
  // At a corner, the shift leaves only the first cell of one row to meet the last of the other.
  add(north, west, kNorth, last_x(west));
  add(south, west, kSouth, last_x(west));
  add(north, east, kNorth, -last_x(column));
  add(south, east, kSouth, -last_x(column));
}

}  // namespace floodfront::expansion
