// Play with flags and chords, straight from the rules. None of it shares code with the library.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <tuple>

#include "floodfront/analysis.hpp"

namespace floodfront::test {

/// An analysis in a form that compares and prints.
[[nodiscard]] inline auto figures_of(const Analysis& a) {
  return std::tuple(a.width, a.height, a.mines, a.bbbv, a.openings, a.islands, a.zini, a.human_zini,
                    a.zini_8way);
}

/// Works out every premium anew before each move.
[[nodiscard]] Analysis naive_analysis(const Board& board);

/// Replays `plan`, and returns "won" or what went wrong. A click that changes nothing is wrong.
[[nodiscard]] std::string replay(const Board& board, std::span<const Click> plan);

/// The optimum by a breadth-first search over opens, flags and chords. For about 20 cells.
[[nodiscard]] std::int64_t optimum_by_moves(const Board& board);

/// The optimum over all sets of chords, by a sweep that prunes nothing. For up to 8 columns.
[[nodiscard]] std::int64_t optimum_by_plain_sweep(const Board& board);

/// One of the board's 8 rotations and reflections; way 0 is the board itself.
[[nodiscard]] Board turned(const Board& board, int way);

}  // namespace floodfront::test
