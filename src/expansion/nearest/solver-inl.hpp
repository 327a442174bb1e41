// A tile where the least (steps, player) wins each cell. Both go into one key, small enough for a row to fit
// a vector or two: steps count from the tile's earliest, and players are ranked among those present.
//
//     key = (step - base) << rank_bits | rank
//
// Compiled once for each instruction set, hence the toggling guard.
#if defined(FLOODFRONT_EXPANSION_SOLVER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODFRONT_EXPANSION_SOLVER_INL
#undef FLOODFRONT_EXPANSION_SOLVER_INL
#else
#define FLOODFRONT_EXPANSION_SOLVER_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "expansion/nearest/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::expansion::HWY_NAMESPACE {

/// Who is in a tile, in turn order, and from when.
struct Contenders {
  ShortList<PlayerIndex, kMostContenders> players;
  std::int64_t base = kNoLimit;
  std::int64_t last_entry = 0;  ///< the latest step with which a seed or an inflow begins

  static constexpr std::size_t kFew = 16;  ///< are searched all at once; the unused places hold kNobody
  HWY_INLINE Contenders() { std::fill_n(players.values.begin(), kFew, kNobody); }

  /// Where the player is or would be in the list. It has no branch that depends on the player.
  [[nodiscard]] HWY_INLINE std::size_t rank_of(PlayerIndex player) const {
    std::size_t rank = 0;
    if (players.size <= kFew) {
      for (std::size_t i = 0; i < kFew; i += kKeyLanes<PlayerIndex>)
        rank +=
            hn::CountTrue(KeyTag<PlayerIndex>{}, hn::Lt(load(&players.values[i]), all<PlayerIndex>(player)));
      return rank;
    }
    for (std::size_t left = players.size + 1; left > 1; left -= left / 2)
      rank += left / 2 * static_cast<std::size_t>(players.values[rank + left / 2 - 1] < player);
    return rank;
  }

  HWY_INLINE void enter(PlayerIndex player, std::int64_t step) {
    base = std::min(base, step);
    last_entry = std::max(last_entry, step);
    const std::size_t rank = rank_of(player);
    if (rank < players.size && players.values[rank] == player) return;
    players.add() = player;
    for (std::size_t i = players.size - 1; i > rank; --i) std::swap(players.values[i], players.values[i - 1]);
  }
};

template <class Key>
class KeySolver {
 public:
  HWY_INLINE KeySolver(const Request& request, const TileInputs& inputs, const Contenders& contenders,
                       TileResult& result)
      : request_(request),
        inputs_(inputs),
        contenders_(contenders),
        result_(result),
        players_(contenders.players.all()),
        rank_bits_(std::bit_width(players_.size() - 1)),
        too_far_(std::int64_t{kUnreached<Key>} >> rank_bits_),
        reach_(std::min(request.roster.limit(players_.front()) - contenders.base, too_far_)) {}

  /// Whether keys of this width are likely to hold all steps. If not, `solve` may still be tried.
  [[nodiscard]] HWY_INLINE bool is_promising() const {
    return reach_ < too_far_ || contenders_.last_entry - contenders_.base + 2 * kTileSide < too_far_;
  }

  /// Adds the tile to the result, or returns false, with nothing added, if the keys are too narrow.
  HWY_NOINLINE bool solve() {
    if (too_far_ < 2) return false;
    rank_mask_ = static_cast<Key>((1U << rank_bits_) - 1);
    last_key_ = static_cast<Key>(std::min(reach_, too_far_ - 1) << rank_bits_ | rank_mask_);
    set_costs();
    settle(0);
    if (reach_ == too_far_ && !holds_all_steps()) return false;
    if (players_.size() > 1 && players_.back() == request_.roster.contest()) mark_contested();
    if (result_.wants_rim)
      for (const TileSide side : kTileSides) add_stretches(side);
    if (result_.wanted == Findings::kRimOnly) return true;
    add_shares();
    if (request_.records.last_round) note_last_round();
    if (result_.wanted == Findings::kSharesAndPicture) paint(result_.picture);
    return true;
  }

 private:
  using Vector = KeyVector<Key>;
  static constexpr int kLanes = kKeyLanes<Key>;

  [[nodiscard]] HWY_INLINE const Key* keys() const { return &rows_.lines[0][0]; }
  HWY_INLINE Key* line_along(TileSide side) {
    return (is_row(side) ? rows_ : columns_).lines[inputs_.places[side]];
  }
  [[nodiscard]] HWY_INLINE const KeyGrid<Key>& column_costs() const {
    return inputs_.is_open ? row_costs_ : column_costs_;
  }
  [[nodiscard]] HWY_INLINE auto is_reached(Vector keys) const { return at_most(keys, all<Key>(last_key_)); }

  HWY_INLINE void set_costs() {
    const auto step = static_cast<Key>(rank_mask_ + 1);
    if (inputs_.is_open) return fill(row_costs_, step);
    const TileBits& free = *inputs_.free;
    HWY_UNROLL(32)
    for (int y = 0; y < kTileSide; ++y)
      for (int x = 0; x < kTileSide; x += kLanes)
        store(hn::IfThenElse(mask_of<Key>(free.row(y), x), all<Key>(step), all<Key>(kUnreached<Key>)),
              row_costs_.lines[y] + x);
    transpose(row_costs_, column_costs_);
  }

  // Sweeps by turns along the rows and the columns until both are at rest. `rows_` and `columns_` then hold
  // the same keys. All ranks are taken exclusive-or `flip`.
  HWY_NOINLINE void settle(Key flip) {
    const bool diagonals = request_.game.rules.neighbours == Neighbours::kEight;
    int sweeps = 1;
    bool from_the_sides = false;
    for (const Inflow& inflow : inputs_.inflows) from_the_sides |= !is_row(inflow.side);
    if (from_the_sides) {
      fill(columns_, kUnreached<Key>);
      let_in(false, flip);
      sweep<false>(columns_, column_costs());
      transpose(columns_, rows_);
      ++sweeps;
    } else {
      fill(rows_, kUnreached<Key>);
    }
    let_in(true, flip);
    for (const Seed& seed : inputs_.seeds) sow(seed, flip);
    for (bool first = true;; first = false, sweeps += 2) {
      const bool fell = diagonals ? sweep<true>(rows_, row_costs_) : sweep<false>(rows_, row_costs_);
      if (!fell && !first) break;
      transpose(rows_, columns_);
      // Only a sweep of the rows shows that diagonal moves are at rest. In the open, no walk turns twice.
      if (!sweep<false>(columns_, column_costs()) && (!diagonals || inputs_.is_open)) break;
      transpose(columns_, rows_);
      if (inputs_.is_open) break;
    }
    result_.effort += sweeps * static_cast<int>(sizeof(Key));
  }

  [[nodiscard]] HWY_INLINE Key steps_to(std::int64_t step) const {
    return static_cast<Key>(std::min(step - contenders_.base, too_far_));
  }

  // Enters the inflows on the two rows, or on the two columns.
  HWY_INLINE void let_in(bool rows, Key flip) {
    for (const auto& [stretch, side, pending] : inputs_.inflows) {
      if (is_row(side) != rows) continue;
      const Vector rank = all<Key>(contenders_.rank_of(stretch.player) ^ flip);
      for (int x = 0; x < kTileSide; x += kLanes) {
        const Vector steps =
            capped_sum(load_widened<Key>(&stretch.later[x]), all<Key>(steps_to(stretch.base)));
        lower(line_along(side), stretch.cells, x,
              hn::Or(hn::ShiftLeftSame(hn::Min(steps, all<Key>(too_far_)), rank_bits_), rank));
      }
    }
  }

  HWY_INLINE void sow(const Seed& seed, Key flip) {
    const Vector key =
        all<Key>(steps_to(seed.step) << rank_bits_ | (contenders_.rank_of(seed.player()) ^ flip));
    for (int x = 0; x < kTileSide; x += kLanes) lower(rows_.lines[seed.y()], seed.cells, x, key);
  }

  // A walk that left the keys' range either entered beyond it, or passed a cell on its very edge.
  HWY_INLINE bool holds_all_steps() {
    for (const auto& [stretch, side, pending] : inputs_.inflows)
      if ((stretch.cells & ~cells_up_to(line_along(side), last_key_)) != 0) return false;
    for (const Seed& seed : inputs_.seeds)
      if (seed.step != 0 && (seed.cells & ~cells_up_to(rows_.lines[seed.y()], last_key_)) != 0) return false;
    Vector nearest_edge = all<Key>(kUnreached<Key>);
    HWY_UNROLL(8)
    for (int i = 0; i < kTileCells; i += kLanes)
      nearest_edge = hn::Min(nearest_edge, hn::Xor(load(keys() + i), all<Key>(last_key_)));
    return hn::AllFalse(KeyTag<Key>{}, at_most(nearest_edge, all<Key>(rank_mask_)));
  }

  // With the ranks flipped, the last of the nearest players wins. A cell is contested if that is not the
  // first.
  HWY_NOINLINE void mark_contested() {
    KeyGrid<Key> first = rows_;
    settle(rank_mask_);
    const Vector mask = all<Key>(rank_mask_);
    const Vector contest = all<Key>(players_.size() - 1);
    for (int y = 0; y < kTileSide; ++y) {
      for (int x = 0; x < kTileSide; x += kLanes) {
        const Vector key = load(first.lines[y] + x);
        const auto alone = hn::Eq(hn::Xor(key, mask), load(rows_.lines[y] + x));
        store(hn::IfThenElse(alone, key, hn::Or(hn::AndNot(mask, key), contest)), rows_.lines[y] + x);
      }
    }
    transpose(rows_, columns_);
  }

  // Each stretch starts at the least key that is left, and takes those of its rank that are near enough.
  HWY_INLINE void add_stretches(TileSide side) {
    const Key* const line = line_along(side);
    const Vector span = all<Key>(static_cast<Key>(std::uint64_t{kMostLater} << rank_bits_));
    for (CellLine left = cells_up_to(line, last_key_); left != 0;) {
      const Key least = least_in(line, left);
      Stretch& stretch = result_.rim[side].add();
      CellLine cells = 0;
      for (int x = 0; x < kTileSide; x += kLanes) {
        const Vector above = hn::Sub(load(line + x), all<Key>(least));
        const Vector within = hn::And(above, span);
        cells |= cells_of<Key>(hn::Eq(above, within), x);
        store_as_bytes<Key>(hn::ShiftRightSame(within, rank_bits_), &stretch.later[x]);
      }
      stretch.base = contenders_.base + (least >> rank_bits_);
      stretch.player = players_[least & rank_mask_];
      stretch.cells = cells & left;
      left &= ~cells;
    }
  }

  // The cells of the tile that have `rank`.
  [[nodiscard]] HWY_INLINE std::uint16_t count(Key rank) const {
    Key by_column[kTileSide];
    for (int x = 0; x < kTileSide; x += kLanes) {
      Vector sum = all<Key>(0);
      HWY_UNROLL(8)
      for (const Key* line : rows_.lines) {
        const auto has_rank = hn::Eq(hn::And(load(line + x), all<Key>(rank_mask_)), all<Key>(rank));
        sum = hn::Sub(sum, hn::VecFromMask(KeyTag<Key>{}, hn::And(has_rank, is_reached(load(line + x)))));
      }
      store(sum, by_column + x);
    }
    std::uint16_t total = 0;
    for (const Key cells : by_column) total += cells;
    return total;
  }

  HWY_INLINE void add_shares() {
    std::uint16_t cells[kMostContenders];
    if (players_.size() <= Contenders::kFew) {
      for (std::size_t rank = 0; rank < players_.size(); ++rank) cells[rank] = count(rank);
    } else {
      std::fill_n(cells, players_.size(), 0);
      for (int i = 0; i < kTileCells; ++i)
        if (keys()[i] <= last_key_) ++cells[keys()[i] & rank_mask_];
    }
    for (std::size_t rank = 0; rank < players_.size(); ++rank)
      if (cells[rank] != 0) result_.shares.add() = {players_[rank], cells[rank]};
  }

  [[nodiscard]] HWY_INLINE auto is_owned(Vector keys) const {
    const bool has_contest = players_.back() == request_.roster.contest();
    const auto contested = hn::Eq(hn::And(keys, all<Key>(rank_mask_)),
                                  all<Key>(has_contest ? players_.size() - 1 : kUnreached<Key>));
    return hn::AndNot(contested, is_reached(keys));
  }

  HWY_NOINLINE void note_last_round() {
    Vector inverse = all<Key>(kUnreached<Key>);  // of the greatest key, plus 1
    for (int i = 0; i < kTileCells; i += kLanes) {
      const Vector key = load(keys() + i);
      inverse = hn::Min(inverse, hn::Not(hn::IfThenElseZero(is_owned(key), hn::Add(key, all<Key>(1)))));
    }
    const auto past_greatest = static_cast<Key>(~least_lane<Key>(inverse));
    if (past_greatest == 0) return;
    const std::int64_t step = contenders_.base + ((past_greatest - 1) >> rank_bits_);
    result_.last_round =
        std::max(result_.last_round, round_of(step, request_.roster.speed(players_.front())));
  }

  HWY_NOINLINE void paint(TilePicture& picture) {
    if (is_given(request_.records.owners)) paint_owners(picture.owners.data());
    if (is_given(request_.records.rounds)) paint_rounds(picture.rounds.data());
    for (int y = 0; players_.back() == request_.roster.contest() && y < kTileSide; ++y) {
      for (int x = 0; x < kTileSide; x += kLanes) {
        const Vector key = load(rows_.lines[y] + x);
        picture.contested.row(y) |= cells_of<Key>(hn::AndNot(is_owned(key), is_reached(key)), x);
      }
    }
  }

  HWY_INLINE void paint_owners(Label* owners) const {
    const KeyTag<Label> tag;
    Label labels[kMostContenders];
    store(all<Label>(0), labels);
    for (std::size_t rank = 0; rank < players_.size(); ++rank)
      labels[rank] = request_.roster.label(players_[rank]);
    const bool in_one_vector = std::ssize(players_) <= kKeyLanes<Label>;
    const auto first_labels = load(labels);
    const auto last_key = all<Label>(last_key_);
    const auto rank_mask = all<Label>(rank_mask_);
    for (int i = 0; i < kTileCells; i += kKeyLanes<Label>) {
      const auto key = load_widened<Label>(keys() + i);
      const auto reached = at_most(key, last_key);
      const auto rank = hn::BitCast(hn::RebindToSigned<KeyTag<Label>>{},
                                    hn::IfThenElseZero(reached, hn::And(key, rank_mask)));
      const auto label = in_one_vector ? hn::TableLookupLanes(first_labels, hn::IndicesFromVec(tag, rank))
                                       : hn::GatherIndex(tag, labels, rank);
      store(hn::IfThenElse(reached, label, load(owners + i)), owners + i);
    }
  }

  // These loops are plain enough for the compiler to make vectors of.
  HWY_INLINE void paint_rounds(std::uint32_t* HWY_RESTRICT rounds) const {
    const std::int64_t speed = request_.roster.speed(players_.front());
    const std::int64_t first_round = round_of(contenders_.base, speed);
    const auto first = static_cast<std::uint32_t>(first_round + 1);
    const std::uint32_t contest =
        players_.back() == request_.roster.contest() ? players_.size() - 1 : kNobody;
    std::uint32_t later[kTileCells];
    for (int i = 0; i < kTileCells; ++i) later[i] = std::uint32_t{keys()[i]} >> rank_bits_;
    if (speed != 1) {
      // No speed beyond the cells of a map makes a difference. The half keeps rounding from the quotient.
      const std::int64_t turn = std::min(speed, kMaxCells);
      const double used = static_cast<double>((contenders_.base + turn - 1) % turn) + 0.5;
      const double per_step = 1 / static_cast<double>(turn);
      for (std::uint32_t& steps : later)
        steps = static_cast<std::int32_t>((static_cast<std::int32_t>(steps & 0x3FFFFFFF) + used) * per_step);
    }
    for (int i = 0; i < kTileCells; ++i) {
      const std::uint32_t key = keys()[i];
      rounds[i] |= (first + later[i]) &
                   -static_cast<std::uint32_t>((key <= last_key_) & ((key & rank_mask_) != contest));
    }
  }

  KeyGrid<Key> rows_;
  KeyGrid<Key> columns_;
  KeyGrid<Key> row_costs_;
  KeyGrid<Key> column_costs_;
  const Request& request_;
  const TileInputs& inputs_;
  const Contenders& contenders_;
  TileResult& result_;
  std::span<const PlayerIndex> players_;
  int rank_bits_;
  std::int64_t too_far_;  // the steps from the base that a key cannot hold
  std::int64_t reach_;    // the steps from the base to the limit, or `too_far_`
  Key rank_mask_ = 0;
  Key last_key_ = 0;  // the greatest of a cell that is reached
};

template <class Key>
HWY_INLINE bool try_keys(GrowthKernel kernel, const Request& request, const TileInputs& inputs,
                         const Contenders& contenders, TileResult& result) {
  KeySolver<Key> solver(request, inputs, contenders, result);
  const GrowthKernel forced = request.probe.forced.value_or(GrowthKernel::kReferee);
  const bool worth_trying = forced == GrowthKernel::kReferee || forced < GrowthKernel::kSweeps8
                                ? kernel == GrowthKernel::kSweeps32 || solver.is_promising()
                                : kernel >= forced;
  if (!worth_trying || !solver.solve()) return false;
  request.probe.note(kernel);
  return true;
}

/// Adds to `result` a tile whose players all have speed 1 and one limit, or that has one player. Returns
/// false if its steps lie too far apart even for keys of 32 bits, which takes millions.
inline HWY_NOINLINE bool find_nearest(const Request& request, const TileInputs& inputs, TileResult& result) {
  Contenders contenders;
  for (const Inflow& inflow : inputs.inflows) contenders.enter(inflow.stretch.player, inflow.stretch.base);
  for (const Seed& seed : inputs.seeds) contenders.enter(seed.player(), seed.step);
  if (contenders.players.size == 0) return true;
  if (contenders.players.size > 1 && request.game.rules.ties == Ties::kNeutral)
    contenders.enter(request.roster.contest(), contenders.base);
  return try_keys<std::uint8_t>(GrowthKernel::kSweeps8, request, inputs, contenders, result) ||
         try_keys<std::uint16_t>(GrowthKernel::kSweeps16, request, inputs, contenders, result) ||
         try_keys<std::uint32_t>(GrowthKernel::kSweeps32, request, inputs, contenders, result);
}

}  // namespace floodfront::expansion::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
