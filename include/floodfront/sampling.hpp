#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "floodfront/minesweeper.hpp"
#include "floodfront/runtime.hpp"

namespace floodfront {

inline constexpr std::int64_t kMaxRandomCells = std::int64_t{1} << 28;  ///< cells in one random board
inline constexpr std::int64_t kMaxBoards = std::int64_t{1} << 62;       ///< boards in one sequence

/// What a game promises about the first cell that is clicked.
enum class FirstClick : std::uint8_t {
  kNone,     ///< nothing
  kSafe,     ///< it is no mine
  kOpening,  ///< it is a zero
};

/// A sequence of independent, exactly uniform boards. Board number i depends on these
/// fields and on i alone, on every platform, instruction set and thread count, and in every
/// release. The functions below throw Error if no board fits the fields, if a board has more than
/// kMaxRandomCells cells, or if a board's number is negative or not below kMaxBoards.
struct RandomBoards {
  std::int64_t width = 30;
  std::int64_t height = 16;
  std::int64_t mines = 99;
  FirstClick first_click = FirstClick::kNone;
  Point first_cell{};
  std::uint64_t seed = 0;
};

/// The boards numbered start, start + 1, ..., start + count - 1.
struct BoardRange {
  std::int64_t start = 0;
  std::int64_t count = 0;
};

/// How many boards have each 3BV. Values that no board has are left out.
using Histogram = std::map<std::int64_t, std::int64_t>;

/// Board number `index` of the sequence. Time and memory O(cells / 32).
[[nodiscard]] Board random_board(const RandomBoards& boards, std::int64_t index);

/// The 3BV histogram of a range. The histograms of adjoining ranges add up to that of their union.
/// Boards up to 32 wide and 128 high are the fastest. Progress counts boards.
[[nodiscard]] Histogram sample(const RandomBoards& boards, BoardRange range, const Execution& execution = {});

/// Which boards `generate` looks for.
struct BoardSearch {
  std::int64_t wanted = 1;
  std::int64_t least_bbbv = 0;
  std::int64_t most_bbbv = kMaxCells;
  BoardRange range{.start = 0, .count = 100'000'000};  ///< where to look
};

/// The first `search.wanted` boards of the range whose 3BV fits; fewer if the range runs out.
/// Progress counts the boards found.
[[nodiscard]] std::vector<Board> generate(const RandomBoards& boards, const BoardSearch& search,
                                          const Execution& execution = {});

}  // namespace floodfront
