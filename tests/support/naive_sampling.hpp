// Random boards a cell at a time, straight from their definition in docs/sampling.md.
#pragma once

#include <array>
#include <cstdint>

#include "floodfront/sampling.hpp"

namespace floodfront::test {

using Block = std::array<std::uint32_t, 4>;

[[nodiscard]] Block naive_threefry(Block block, const Block& key);

[[nodiscard]] Board naive_random_board(const RandomBoards& boards, std::int64_t index);

[[nodiscard]] Histogram naive_sample(const RandomBoards& boards, BoardRange range);

/// Whether the board has the right number of mines and keeps the promise about the first click.
[[nodiscard]] bool is_allowed(const Board& board, const RandomBoards& boards);

/// The histogram of all allowed boards, of up to about 20 cells.
[[nodiscard]] Histogram exact_histogram(const RandomBoards& boards);

/// Draws `draws_per_layout` boards for each allowed layout, of up to about 20 cells, and returns by how
/// many standard deviations Pearson's chi-squared of their counts is off its mean.
[[nodiscard]] double unevenness(const RandomBoards& boards, std::int64_t draws_per_layout);

}  // namespace floodfront::test
