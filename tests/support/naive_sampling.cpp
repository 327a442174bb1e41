#include "support/naive_sampling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <map>
#include <vector>

#include "support/naive_clicks.hpp"

namespace floodfront::test {
namespace {

std::uint32_t next_of(Block& state) {
  auto& [a, b, c, counter] = state;
  const std::uint32_t result = a + b + counter++;
  a = b ^ b >> 9;
  b = c * 9;
  c = std::rotl(c, 21) + result;
  return result;
}

bool must_be_safe(const RandomBoards& boards, std::int64_t cell) {
  const std::int64_t distance = std::max(std::abs(cell % boards.width - boards.first_cell.x),
                                         std::abs(cell / boards.width - boards.first_cell.y));
  return (boards.first_click == FirstClick::kSafe && distance == 0) ||
         (boards.first_click == FirstClick::kOpening && distance <= 1);
}

Block first_state(const RandomBoards& boards, std::int64_t index) {
  const auto low = [](auto number) { return static_cast<std::uint32_t>(number); };
  const std::int64_t cell = boards.first_cell.y * boards.width + boards.first_cell.x;
  std::int64_t rule = 0;
  if (boards.first_click == FirstClick::kSafe) rule = 2 * cell + 1;
  if (boards.first_click == FirstClick::kOpening) rule = 2 * cell + 2;
  return naive_threefry({low(index), low(index >> 32), low(boards.mines), low(rule)},
                        {low(boards.seed), low(boards.seed >> 32), low(boards.width), low(boards.height)});
}

std::vector<bool> choose(Block state, std::int64_t wanted, std::int64_t places) {
  std::vector<bool> marked(places);
  if (wanted == 0) return marked;
  std::int64_t root = 0;
  while ((root + 1) * (root + 1) <= wanted) ++root;
  const std::int64_t chance = 64 * (wanted - root) / places;
  for (std::int64_t first = 0; first < places; first += 32) {
    for (std::int64_t digit = 1; digit < 64; digit *= 2) {
      if (chance % (2 * digit) == 0) continue;
      const std::uint32_t random = next_of(state);
      for (std::int64_t place = first; place < std::min(first + 32, places); ++place) {
        const bool bit = (random >> (place - first) & 1) != 0;
        marked[place] = (chance & digit) != 0 ? marked[place] || bit : marked[place] && bit;
      }
    }
  }
  constexpr std::int64_t kDraws = std::int64_t{1} << 32;
  for (std::int64_t count = std::count(marked.begin(), marked.end(), true); count != wanted;) {
    const std::int64_t product = next_of(state) * places;
    if (product % kDraws < kDraws % places || marked[product / kDraws] == (count < wanted)) continue;
    marked[product / kDraws] = count < wanted;
    count += count < wanted ? 1 : -1;
  }
  return marked;
}

std::vector<Board> allowed_boards(const RandomBoards& boards) {
  std::vector<Board> allowed;
  for (std::uint64_t mines = 0; mines < std::uint64_t{1} << boards.width * boards.height; ++mines) {
    if (std::popcount(mines) != boards.mines) continue;
    const Board board = numbered_board(boards.width, boards.height, mines);
    if (is_allowed(board, boards)) allowed.push_back(board);
  }
  return allowed;
}

}  // namespace

Block naive_threefry(Block block, const Block& key) {
  constexpr int kTurns[8][2] = {{10, 26}, {11, 21}, {13, 27}, {23, 5}, {6, 20}, {17, 11}, {25, 10}, {18, 20}};
  const std::uint32_t keys[5] = {key[0], key[1], key[2], key[3],
                                 0x1BD11BDA ^ key[0] ^ key[1] ^ key[2] ^ key[3]};
  for (std::uint32_t round = 0;; ++round) {
    if (round % 4 == 0) {
      for (std::uint32_t word = 0; word < 4; ++word) block[word] += keys[(round / 4 + word) % 5];
      block[3] += round / 4;
    }
    if (round == 20) return block;
    block[0] += block[1];
    block[2] += block[3];
    block = {block[0], std::rotl(block[3], kTurns[round % 8][1]) ^ block[2], block[2],
             std::rotl(block[1], kTurns[round % 8][0]) ^ block[0]};
  }
}

Board naive_random_board(const RandomBoards& boards, std::int64_t index) {
  const std::int64_t cells = boards.width * boards.height;
  std::int64_t places = 0;
  for (std::int64_t cell = 0; cell < cells; ++cell) places += must_be_safe(boards, cell) ? 0 : 1;
  const bool dense = 2 * boards.mines > places;
  const std::vector<bool> marked =
      choose(first_state(boards, index), dense ? places - boards.mines : boards.mines, places);

  Board board{BitGrid(boards.width, boards.height)};
  std::int64_t spare = places;
  for (std::int64_t place = 0; place < places; ++place) {
    std::int64_t cell = place;
    while (must_be_safe(boards, cell)) cell = spare++;
    if (marked[place] != dense) board.mines.set(cell % boards.width, cell / boards.width);
  }
  return board;
}

Histogram naive_sample(const RandomBoards& boards, BoardRange range) {
  Histogram histogram;
  for (std::int64_t at = 0; at < range.count; ++at)
    ++histogram[naive_min_clicks(naive_random_board(boards, range.start + at))];
  return histogram;
}

bool is_allowed(const Board& board, const RandomBoards& boards) {
  for (std::int64_t cell = 0; cell < board.mines.cells(); ++cell)
    if (must_be_safe(boards, cell) && board.mines.get(cell % boards.width, cell / boards.width)) return false;
  return board.mines.count() == boards.mines;
}

Histogram exact_histogram(const RandomBoards& boards) {
  Histogram histogram;
  for (const Board& board : allowed_boards(boards)) ++histogram[naive_min_clicks(board)];
  return histogram;
}

double unevenness(const RandomBoards& boards, std::int64_t draws_per_layout) {
  const auto key_of = [](const Board& board) {
    return std::vector<std::uint64_t>(board.mines.words().begin(), board.mines.words().end());
  };
  std::map<std::vector<std::uint64_t>, double> counts;
  for (const Board& board : allowed_boards(boards)) counts[key_of(board)] = 0;
  for (std::int64_t index = 0; index < std::ssize(counts) * draws_per_layout; ++index)
    ++counts.at(key_of(floodfront::random_board(boards, index)));

  const auto expected = static_cast<double>(draws_per_layout);
  double chi_squared = 0;
  for (const auto& [layout, count] : counts)
    chi_squared += (count - expected) * (count - expected) / expected;
  const auto freedom = static_cast<double>(counts.size() - 1);
  return std::abs(chi_squared - freedom) / std::sqrt(2 * freedom);
}

}  // namespace floodfront::test
