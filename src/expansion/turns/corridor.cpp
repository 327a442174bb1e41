#include "expansion/turns/corridor.hpp"

namespace floodfront::expansion {
namespace {

struct Heading {
  Tile line;   // a tile's first row or first column, whichever lies along the corridor
  Cell along;  // the bits of a cell that give its place along the line
  Cell step;   // one cell onward, within a tile
  Cell tile;   // one tile onward
  Cell left;   // to either side
  Cell right;
};

Cell run(Field& field, Ledger& ledger, Front& front, Cell cell, std::int64_t end, const Heading& heading) {
  const auto shift_of = [&](Cell at) { return at & 63 & ~heading.along; };
  const auto free_line = [&](Cell at) { return field.free()[tile_of(at)] >> shift_of(at) & heading.line; };
  const std::int64_t first_step = front.steps;
  const Cell start = cell;

  // `cell` is the last of its tile, so `ahead` is the last of the next one.
  std::int64_t steps = first_step;
  for (Cell ahead = cell + heading.tile; steps + kTileSide <= end; ahead += heading.tile) {
    if (free_line(ahead) != heading.line ||
        (free_line(ahead + heading.left) | free_line(ahead + heading.right)) != 0)
      break;
    field.free()[tile_of(ahead)] &= ~(heading.line << shift_of(ahead));
    steps += kTileSide;
    cell = ahead;
  }
  if (steps == first_step) return cell;

  ledger.probe().note(GrowthKernel::kCorridor);
  front.steps = steps;
  ledger.count(player_of(cell), steps - first_step);
  if (player_of(cell) != ledger.contest()) ledger.note_round(front.round_of(steps));
  if (!ledger.wants_cells()) return cell;
  std::int64_t step = first_step;
  for (Cell last = start + heading.tile; step < steps; last += heading.tile, step += kTileSide) {
    std::array<Tile, 3> later{};
    const std::int64_t first_round = ledger.wants_rounds() ? front.round_of(step + 1) : 0;
    for (int back = 0; ledger.wants_rounds() && back < kTileSide; ++back) {
      const std::int64_t number = front.round_of(step + kTileSide - back) - first_round;
      for (int bit = 0; bit < 3; ++bit)
        later[bit] |= (number >> bit & 1) * bit_of(last - back * heading.step);
    }
    ledger.write_tile(player_of(cell), tile_of(last), heading.line << shift_of(last), first_round, later);
  }
  return cell;
}

}  // namespace

Cell run_along_corridor(Field& field, Ledger& ledger, Front& front, Cell cell, std::int64_t end) {
  if (front.steps + kTileSide > end) return cell;
  const Field::Moves moves = field.plain_moves(cell);
  int ways = 0;
  Cell onward = 0;
  for_each_neighbour<Neighbours::kFour>(cell, moves, [&](Cell neighbour) {
    ways += field.is_free(neighbour) ? 1 : 0;
    onward = field.is_free(neighbour) ? neighbour : onward;
  });
  if (ways != 1 || tile_of(onward) == tile_of(cell)) return cell;

  const Cell move = onward - cell;
  const Cell tile = first_cell_of(tile_of(onward)) - first_cell_of(tile_of(cell));
  if (move == moves.north || move == moves.south)
    return run(field, ledger, front, cell, end, {kWestEdge, 0b111'000, move, tile, moves.west, moves.east});
  const Cell step = move == moves.east ? 1 : -Cell{1};
  return run(field, ledger, front, cell, end, {kNorthEdge, 0b000'111, step, tile, moves.north, moves.south});
}

}  // namespace floodfront::expansion
