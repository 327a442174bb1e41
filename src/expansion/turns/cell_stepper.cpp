#include "expansion/turns/cell_stepper.hpp"

#include <algorithm>
#include <utility>

#include "expansion/turns/corridor.hpp"

namespace floodfront::expansion {
namespace {

// Whether a neighbour is free is a coin toss to the branch predictor, so both passes of a step write
// every cell and move on only past those that they keep. Both also read one cell ahead: where
// speculative store bypass is off, as on many virtual machines, a read waits until the addresses of all
// earlier writes are known, and here those depend on what was read before.

template <Neighbours kNeighbours>
struct Neighbourhood {
  std::array<Cell, static_cast<std::size_t>(kNeighbours)> cells;
  std::array<Tile, static_cast<std::size_t>(kNeighbours)> free;  // 0 or 1
};

// Lists the free neighbours of the front's cells, with repeats.
template <Neighbours kNeighbours, bool kWraps>
std::span<Cell> list_claims(const Field& field, std::span<const Cell> front, RawVector<Cell>& buffer) {
  const std::size_t most = front.size() * static_cast<std::size_t>(kNeighbours) + 1;
  if (buffer.size() < most) buffer = RawVector<Cell>(2 * most);
  Cell* const claims = buffer.data();
  const Tile* const free = field.free();
  const auto moves_of = [&](Cell cell) { return kWraps ? field.moves(cell) : field.plain_moves(cell); };
  std::size_t count = 0;
  Cell cell = front[0];
  Field::Moves moves = moves_of(cell);
  for (std::size_t i = 1; i <= front.size(); ++i) {
    Neighbourhood<kNeighbours> around;
    std::size_t seen = 0;
    for_each_neighbour<kNeighbours>(cell, moves, [&](Cell neighbour) {
      around.cells[seen] = neighbour;
      around.free[seen++] = free[tile_of(neighbour)] >> (neighbour & 63) & 1;
    });
    cell = front[std::min(i, front.size() - 1)];
    moves = moves_of(cell);
    for (std::size_t k = 0; k < seen; ++k) {
      claims[count] = around.cells[k];
      count += around.free[k];
    }
  }
  return {claims, count};
}

// Grants the first claim to each cell. Claims are in turn order, so that is the earliest player's.
// There is room for one more claim past the last.
std::span<Cell> take_first(Field& field, std::span<Cell> claims) {
  Tile* const free = field.free();
  Cell* const cells = claims.data();
  cells[claims.size()] = 0;
  std::size_t count = 0;
  Cell next = cells[0];
  for (std::size_t i = 1; i <= claims.size(); ++i) {
    const Cell cell = std::exchange(next, cells[i]);
    const Tile tile = free[tile_of(cell)];
    free[tile_of(cell)] = tile & ~bit_of(cell);
    cells[count] = cell;
    count += tile >> (cell & 63) & 1;
  }
  return claims.first(count);
}

}  // namespace

void CellStepper::advance(Front& front, std::int64_t steps) {
  using enum Neighbours;
  const std::int64_t end = front.steps + steps;
  if (field_.rules().neighbours == kFour) {
    field_.wraps() ? advance_with<kFour, true>(front, end) : advance_with<kFour, false>(front, end);
  } else {
    field_.wraps() ? advance_with<kEight, true>(front, end) : advance_with<kEight, false>(front, end);
  }
}

template <Neighbours kNeighbours, bool kWraps>
void CellStepper::advance_with(Front& front, std::int64_t end) {
  const bool neutral = field_.rules().ties == Ties::kNeutral;
  const bool corridors = ledger_.probe().allows(GrowthKernel::kCorridor);
  ledger_.probe().note(GrowthKernel::kCells);
  std::span<Cell> cells = front.cells;
  std::size_t buffer = 0;
  do {
    if (kNeighbours == Neighbours::kFour && !kWraps && cells.size() == 1 && corridors) {
      cells[0] = run_along_corridor(field_, ledger_, front, cells[0], end - 1);
    }
    const std::span<Cell> claims = list_claims<kNeighbours, kWraps>(field_, cells, buffers_[buffer ^= 1]);
    cells = neutral ? take_neutral(claims) : take_first(field_, claims);
    ++front.steps;
    report(front, cells);
  } while (front.steps < end && !cells.empty() && std::ssize(cells) < front.review_size);
  front.cells.assign(cells.begin(), cells.end());
}

// A cell that two players claim in one step, or that the contest claims, goes to the contest.
std::span<Cell> CellStepper::take_neutral(std::span<Cell> claims) {
  if (claimed_.size() == 0) {
    claimed_ = ZeroedArray<Tile>(field_.tiles());
    tied_ = ZeroedArray<Tile>(field_.tiles());
  }
  for (auto first = claims.begin(); first != claims.end();) {
    auto end = first;
    for (; end != claims.end() && player_of(*end) == player_of(*first); ++end)
      tied_[tile_of(*end)] |= claimed_[tile_of(*end)] & bit_of(*end);
    for (; first != end; ++first) claimed_[tile_of(*first)] |= bit_of(*first);
  }
  const std::span<Cell> taken = take_first(field_, claims);
  for (Cell& cell : taken)
    if ((tied_[tile_of(cell)] & bit_of(cell)) != 0) cell = held_by(ledger_.contest(), cell);
  for (const Cell cell : taken) claimed_[tile_of(cell)] = tied_[tile_of(cell)] = 0;

  // Moves the contested cells to the end, and keeps the order of the others.
  auto owned_end = taken.begin();
  for (Cell& cell : taken)
    if (player_of(cell) != ledger_.contest()) std::swap(cell, *owned_end++);
  return taken;
}

inline void CellStepper::report(const Front& front, std::span<const Cell> taken) {
  if (taken.empty()) return;
  if (player_of(taken.front()) == player_of(taken.back())) {
    ledger_.count(player_of(taken.front()), std::ssize(taken));
  } else {
    ledger_.count_each(taken);
  }
  const std::int64_t round = ledger_.wants_rounds() ? front.round_of(front.steps) : 0;
  if (player_of(taken.front()) != ledger_.contest()) ledger_.note_round(round);
  if (ledger_.wants_cells()) ledger_.write_cells(taken, round);
}

}  // namespace floodfront::expansion
