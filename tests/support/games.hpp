// Games for tests, and the comparison of the engine with its naive twin.
#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"
#include "expansion/request.hpp"
#include "floodfront/expansion.hpp"
#include "support/naive_expand.hpp"

namespace floodfront::test {

/// A game from rows of `.`, `#` and digits joined by `/`. Players are 1 to the largest digit.
[[nodiscard]] Game game_of(std::string_view picture);

/// The finished game in the same form, with `=` for contested cells.
[[nodiscard]] std::string final_picture(const Game& game);

enum class Terrain {
  kOpen,
  kRubble,
  kDenseRubble,
  kRooms,
  kSnake,
  kUprightSnake,
  kSpiral,
  kRings,
  kCheckerboard,
  kMaze
};
inline constexpr int kTerrains = 10;

[[nodiscard]] BitGrid ground_of(Terrain terrain, std::int64_t width, std::int64_t height, Random& random);

/// A game on `ground` with up to `most_players` players, and random sources, speeds, limits and rules.
[[nodiscard]] Game random_game(BitGrid ground, std::int64_t most_players, Random& random);

/// How the engine differs from the naive twin on `game`, whatever is recorded; empty if it does not.
[[nodiscard]] std::string difference_from_naive(const Game& game, const Execution& execution = {.threads = 1},
                                                expansion::KernelProbe* probe = nullptr);

/// The same, where the naive twin has played already.
[[nodiscard]] std::string difference_from(const Played& naive, const Game& game, const Execution& execution,
                                          expansion::KernelProbe* probe);

/// The same on every instruction set, with 1, 2 and 7 threads.
[[nodiscard]] std::string difference_on_any_runtime(const Game& game);

/// The first difference on any map of this size with walls and two players, at speeds up to 3.
[[nodiscard]] std::string difference_on_any_map(int width, int height, const Rules& rules,
                                                expansion::KernelProbe* probe = nullptr);

}  // namespace floodfront::test
