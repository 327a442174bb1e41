#include "support/replay_files.hpp"

#include <cstdlib>
#include <vector>

#include "io/boards/replays/replays.hpp"
#include "jobs/review/review_game.hpp"
#include "jobs/review/review_rows.hpp"

namespace floodfront::test {
namespace {

void check_review(const Review& review) {
  std::int64_t sum = 0;
  for (const PlayedMove& move : review.moves) {
    if (move.loss.value_or(0) < 0) std::abort();
    sum += move.loss.value_or(0);
  }
  if (review.proven && review.wasted != sum) std::abort();
  if (review.proven && review.result == GameResult::kWon &&
      sum != std::ssize(review.moves) - *review.optimal())
    std::abort();
  if (json_of(review_report(review, true)).empty()) std::abort();
}

}  // namespace

void fuzz_replay_file(std::string_view format_name, const std::uint8_t* data, std::size_t size) {
  // The search has a fuzzer of its own, and would take the readers' time on a large board.
  constexpr std::int64_t kMostCells = 100;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  Input input = Input::of("input", bytes);
  std::vector<Board> boards;
  try {
    read_replays(input, recognise(input, Role::kBoards, format_name), {},
                 [&](BoardPosition, RecordedGame game) {
                   const Board& board = boards.emplace_back(std::move(game.layout.board));
                   if (board.mines.cells() <= kMostCells)
                     check_review(review_game("input", board, game.replay, {}, {.threads = 1}).review);
                 });
  } catch (const Error& error) {
    if (error.place().file != "input" || error.cause().empty()) std::abort();
    return;
  }
  Input again = Input::of("input", bytes);
  std::vector<Board> plain;
  read_boards(again, recognise(again, Role::kBoards, format_name), {},
              [&](BoardPosition, Board board) { plain.push_back(std::move(board)); });
  if (plain != boards) std::abort();
}

}  // namespace floodfront::test
