#include "jobs/play_game.hpp"

#include <algorithm>
#include <utility>

#include "base/bits.hpp"
#include "base/memory.hpp"

namespace floodfront {
namespace {

template <class Value>
std::span<Value> allocate(CellValues& cells, const BitGrid& ground) {
  const std::shared_ptr<void> memory = zeroed_bytes(ground.cells() * sizeof(Value));
  const std::span values(static_cast<Value*>(memory.get()), ground.cells());
  cells = {ground.width(), ground.height(), values, memory};
  return values;
}

}  // namespace

decltype(Records::owners) allocate_owners(PlayedGame& played, std::size_t least_bytes) {
  const BitGrid& ground = played.game.ground;
  const std::size_t needed = (std::bit_width(largest_label(played.game)) + 7) / 8;
  const std::size_t bytes = std::bit_ceil(std::max(least_bytes, needed));
  if (bytes == 1) return allocate<std::uint8_t>(played.owners, ground);
  if (bytes == 2) return allocate<std::uint16_t>(played.owners, ground);
  if (bytes == 4) return allocate<std::uint32_t>(played.owners, ground);
  return allocate<std::uint64_t>(played.owners, ground);
}

void allocate_distances(PlayedGame& played) { allocate<float>(played.distances, played.game.ground); }

PlayedGame play_game(Game game, const Keep& keep, const Execution& execution) {
  PlayedGame played{.game = std::move(game)};
  const BitGrid& ground = played.game.ground;
  Records records{
      .contested = keep.contested && played.game.rules.ties == Ties::kNeutral ? &played.contested : nullptr,
      .last_round = keep.last_round};
  if (keep.owners) records.owners = allocate_owners(played, keep.owner_bytes);
  const bool huge = ground.cells() > std::int64_t{1} << 31;
  if (keep.rounds && !huge) records.rounds = allocate<std::int32_t>(played.rounds, ground);
  if (keep.rounds && huge) records.rounds = allocate<std::int64_t>(played.rounds, ground);
  played.outcome = expand(played.game, records, execution);
  return played;
}

// Nobody takes a contested cell, so it has no round. But at speed 1 every cell is reached in the round
// of its walking distance, whoever wins the ties, so the same game with ties by turn order gives one.
// A contest can run on after the last cell was taken, and so past the outcome's last round.
PlayedGame play_to_show(Game game, bool rounds, const Execution& execution) {
  PlayedGame played = play_game(std::move(game), {true, rounds, true, rounds}, execution);
  if (!rounds || played.outcome.contested == 0) return played;
  Game in_turns = played.game;
  in_turns.rules.ties = Ties::kFirst;
  played.rounds = play_game(std::move(in_turns), {.rounds = true}, execution).rounds;
  return played;
}

void draw_owners(const PlayedGame& played, const std::function<void(std::string_view)>& take) {
  const BitGrid& ground = played.game.ground;
  const std::int64_t width = ground.width();
  const std::uint8_t* owners = std::get<std::span<std::uint8_t>>(played.owners.values).data();
  std::string text(width + 1, '\n');
  char* const cells = text.data();
  for (std::int64_t y = 0; y < ground.height(); ++y, owners += width) {
    for (std::int64_t x = 0; x < width; ++x)
      cells[x] = owners[x] == 0 ? '.' : static_cast<char>('0' + owners[x]);
    for (std::size_t word = 0; word < ground.words_per_row(); ++word) {
      char* const first = cells + word * kWordBits;
      for_each_bit(~ground.row(y)[word] & low_bits(width - (first - cells)),
                   [first](int bit) { first[bit] = '#'; });
      if (played.contested.cells() > 0)
        for_each_bit(played.contested.row(y)[word], [first](int bit) { first[bit] = '='; });
    }
    take(text);
  }
}

}  // namespace floodfront
