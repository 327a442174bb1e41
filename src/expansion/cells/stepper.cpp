#include "expansion/cells/stepper.hpp"

#include <utility>

#include "base/threads.hpp"
#include "expansion/validate.hpp"

namespace floodfront::expansion {
namespace {

constexpr std::int64_t kCellsBetweenReports = std::int64_t{1} << 18;

// Whether a neighbour is free is a coin toss to the branch predictor, so both passes of a step write every
// cell and move on only past those that they keep. Both also read one cell ahead: where speculative store
// bypass is off, as on many virtual machines, a read waits until the addresses of all earlier writes are
// known, and here those depend on what was read before.

// Lists the free neighbours of the front's cells, with repeats, and returns their number.
template <Neighbours kNeighbours, bool kWraps>
std::size_t list_claims(const FieldShape shape, const Word* free, std::span<const Cell> front, Cell* claims) {
  constexpr auto kAround = static_cast<std::size_t>(kNeighbours);
  std::size_t count = 0;
  Cell cell = front.empty() ? 0 : front[0];
  for (std::size_t i = 1; i <= front.size(); ++i) {
    std::array<Cell, kAround> around;
    std::array<Word, kAround> is_free;
    std::size_t seen = 0;
    for_each_neighbour<kNeighbours>(cell, shape.moves<kWraps>(cell), [&](Cell neighbour) {
      around[seen] = neighbour;
      is_free[seen++] = free[word_of(neighbour)] >> (neighbour % kWordBits) & 1;
    });
    cell = front[std::min(i, front.size() - 1)];
    for (std::size_t k = 0; k < kAround; ++k) {
      claims[count] = around[k];
      count += is_free[k];
    }
  }
  return count;
}

// Grants the first claim to each cell. Claims are in turn order, so that is the earliest player's.
// There is room for one more claim past the last.
std::span<Cell> take_first(Word* free, std::span<Cell> claims) {
  Cell* const cells = claims.data();
  cells[claims.size()] = 0;
  std::size_t count = 0;
  Cell next = cells[0];
  for (std::size_t i = 1; i <= claims.size(); ++i) {
    const Cell cell = std::exchange(next, cells[i]);
    const Word word = free[word_of(cell)];
    free[word_of(cell)] = word & ~bit_of(cell);
    cells[count] = cell;
    count += word >> (cell % kWordBits) & 1;
  }
  return claims.first(count);
}

}  // namespace

CellStepper::CellStepper(const Request& request)
    : request_(request),
      field_(request.game),
      records_cells_(request.records_cells() || request.crossings.border != nullptr),
      counts_(request.roster.contest() + 1) {
  using enum Neighbours;
  const bool wraps = request.game.rules.wrap != Wrap::kNone;
  if (request.game.rules.neighbours == kFour) {
    advance_ = wraps ? &CellStepper::advance_to<kFour, true> : &CellStepper::advance_to<kFour, false>;
  } else {
    advance_ = wraps ? &CellStepper::advance_to<kEight, true> : &CellStepper::advance_to<kEight, false>;
  }
  request.blank_records();
  request.probe.note(GrowthKernel::kCells);
}

RawVector<Cell> CellStepper::place_sources() {
  const std::vector<Source>& sources = request_.game.sources;
  const auto first_of = [&](std::size_t i) {
    return held_by(request_.source_players[i], field_.cell_at(sources[i].x, sources[i].y));
  };
  bool overlap = false;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    spare_.clear();
    for (Cell cell = first_of(i), end = cell + sources[i].length; cell < end; ++cell)
      if (field_.take(cell)) spare_.push_back(cell);
    overlap |= std::ssize(spare_) < sources[i].length;
    note(spare_, 0, 1);
  }
  if (overlap) refuse_shared_cells(request_.game);

  RawVector<Cell> moving;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    for (Cell cell = first_of(i), end = cell + sources[i].length; cell < end; ++cell) {
      bool has_room = false;
      for_each_neighbour<Neighbours::kEight>(cell, field_.moves(cell),
                                             [&](Cell near) { has_room |= field_.is_free(near); });
      if (has_room && request_.roster.limit(holder_of(cell)) != 0) moving.push_back(cell);
    }
  }
  std::ranges::sort(moving);
  return moving;
}

template <Neighbours kNeighbours, bool kWraps>
void CellStepper::advance_to(Front& front, std::int64_t end, std::span<const Cell> entering) {
  const bool neutral = request_.game.rules.ties == Ties::kNeutral;
  const bool corridors = kNeighbours == Neighbours::kFour && request_.probe.allows(GrowthKernel::kCorridor);
  std::span<Cell> cells = front.cells;
  for (std::size_t side = 0; front.steps < end && cells.size() + entering.size() != 0; side ^= 1) {
    if (corridors && cells.size() == 1) cells[0] = run_along_corridor(front, cells[0], end - 1);
    RawVector<Cell>& buffer = buffers_[side];
    const std::size_t most = cells.size() * static_cast<std::size_t>(kNeighbours) + entering.size() + 1;
    if (buffer.size() < most) buffer = RawVector<Cell>(2 * most);
    const std::size_t own = list_claims<kNeighbours, kWraps>(field_, field_.free(), cells, buffer.data());
    const std::span<Cell> claims(buffer.data(), own + entering.size());
    if (!entering.empty()) {
      spare_.assign(claims.data(), claims.data() + own);
      std::ranges::merge(spare_, entering, claims.begin(), {}, holder_of, holder_of);
    }
    cells = neutral ? take_neutral(claims) : take_first(field_.free(), claims);
    note(cells, ++front.steps, front.speed);
  }
  if (cells.data() != front.cells.data()) front.cells.assign(cells.begin(), cells.end());
}

// A cell that two players claim in one step, or that the contest claims, goes to the contest.
std::span<Cell> CellStepper::take_neutral(std::span<Cell> claims) {
  const PlayerIndex contest = request_.roster.contest();
  spare_.clear();
  auto kept = claims.begin();
  for (auto first = claims.begin(), end = first; first != claims.end();) {
    for (; end != claims.end() && holder_of(*end) == holder_of(*first); ++end)
      if (!field_.is_free(*end)) spare_.push_back(held_by(contest, *end));
    for (; first != end; ++first)
      if (field_.take(*first)) *kept++ = *first;
  }
  // The disputed cells are set free again, which tells them from the rest.
  for (const Cell cell : spare_) field_.free()[word_of(cell)] |= bit_of(cell);
  kept = std::remove_if(claims.begin(), kept, [&](Cell cell) { return field_.is_free(cell); });
  for (const Cell cell : spare_)
    if (field_.take(cell)) *kept++ = cell;
  return {claims.begin(), kept};
}

// Moves a front of one cell straight on for as long as no way branches off, and `front.steps` stays within
// `end`. Along a row, that is a word at a time.
Cell CellStepper::run_along_corridor(Front& front, Cell cell, std::int64_t end) {
  const auto [north, south, west, east] = field_.moves(cell);
  int ways = 0;
  Cell move = 0;
  for (const Cell way : {north, south, west, east}) {
    ways += field_.is_free(cell + way) ? 1 : 0;
    move = field_.is_free(cell + way) ? way : move;
  }
  const bool along_row = move == 1 || move == -Cell{1};
  const bool near_seam =
      request_.game.rules.wrap != Wrap::kNone && field_.on_border(field_.point_of(cell + move));
  if (ways != 1 || near_seam) return cell;

  Word* const free = field_.free();
  const std::int64_t most = std::min(end - front.steps, kCellsBetweenReports);
  std::int64_t length = 0;
  for (std::int64_t run = 1; run != 0 && length < most; length += run) {
    const Cell next = cell + (length + 1) * move;
    if (!along_row) {
      run = !field_.is_free(next + west) && !field_.is_free(next + east) && field_.take(next) ? 1 : 0;
      continue;
    }
    const Word plain = free[word_of(next)] & ~(free[word_of(next + north)] | free[word_of(next + south)]);
    const int at = static_cast<int>(next % kWordBits);
    run = std::min<std::int64_t>(
        move == 1 ? std::countr_one(plain >> at) : std::countl_one(plain << (63 - at)), most - length);
    if (run != 0) free[word_of(next)] &= ~(low_bits(run) << (move == 1 ? at : at + 1 - run));
  }
  if (length == 0) return cell;

  request_.probe.note(GrowthKernel::kCorridor);
  if (records_cells_) {
    spare_.resize(length - 1);
    for (std::int64_t i = 1; i < length; ++i) spare_[i - 1] = cell + i * move;
    record(spare_, front.steps + 1, front.speed, 1);
  }
  cell += length * move;
  counts_[holder_of(cell)] += length - 1;
  taken_ += length - 1;
  note({&cell, 1}, front.steps += length, front.speed);
  return cell;
}

inline void CellStepper::note(std::span<const Cell> taken, std::int64_t step, std::int64_t speed) {
  if (taken.empty()) return;
  if (holder_of(taken.front()) == holder_of(taken.back())) {
    counts_[holder_of(taken.front())] += std::ssize(taken);
  } else {
    for (const Cell cell : taken) ++counts_[holder_of(cell)];
  }
  if (records_cells_) record(taken, step, speed, 0);
  if (request_.records.last_round && holder_of(taken.front()) != request_.roster.contest())
    last_round_ = std::max(last_round_, round_of(step, speed));
  taken_ += std::ssize(taken);
  if (taken_ - taken_at_report_ >= kCellsBetweenReports)
    report_progress(request_.execution, taken_at_report_ = taken_, request_.game.ground.cells());
}

// The first cell was taken with `step`, and each of the others `steps_apart` later, which is 0 or 1.
void CellStepper::record(std::span<const Cell> taken, std::int64_t step, std::int64_t speed,
                         int steps_apart) {
  const Records& records = request_.records;
  // The contest comes last in the turn order.
  for (; !taken.empty() && holder_of(taken.back()) == request_.roster.contest();
       taken = taken.first(taken.size() - 1))
    if (const auto [x, y] = field_.point_of(taken.back()); records.contested != nullptr)
      records.contested->set(x, y);
  // The loops work on copies, which the compiler need not read again after every write.
  const FieldShape& shape = field_;
  with_values(records.owners, [taken, shape, players = request_.game.players.data()](auto owners) {
    for (const Cell cell : taken) owners[shape.index_of(cell)] = players[holder_of(cell)].label;
  });
  with_values(records.rounds, [=](auto rounds) {
    std::int64_t round = round_of(step, speed);
    std::int64_t used = step - (round - 1) * speed;  // of the round's steps
    for (const Cell cell : taken) {
      rounds[shape.index_of(cell)] = round;
      used += steps_apart;
      if (used > speed) ++round, used = 1;
    }
  });
  if (request_.crossings.border == nullptr) return;
  for (const Cell cell : taken) {
    if (const Point at = shape.point_of(cell); shape.on_border(at))
      request_.crossings.border->push_back(
          {step, holder_of(cell), static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)});
    step += steps_apart;
  }
}

}  // namespace floodfront::expansion
