// From mouse events to clicks, counted as ms_toollib counts them. docs/review.md has the rules.
#pragma once

#include <cstdint>
#include <vector>

#include "minesweeper/play/game_state.hpp"
#include "minesweeper/play/replay.hpp"

namespace floodfront {

struct CountedClick {
  std::int64_t milliseconds = 0;  ///< on the replay's own clock
  Action action = Action::kOpen;
  int cell = 0;  ///< off the board, a cell of the border
  Effect effect = Effect::kOpen;
  bool questions = false;  ///< whether they were allowed
};

inline void play_again(GameState& state, const CountedClick& click) {
  state.allow_questions(click.questions);
  state.play(click.action, click.cell);
}

/// The clicks alone give the same game again: nothing else that the mouse did has changed a cell.
struct PlayedReplay {
  std::vector<CountedClick> clicks{};
  GameResult result = GameResult::kUnfinished;
  std::int64_t start = 0;  ///< when the first cell was opened
  std::int64_t end = 0;
  int solved_bbbv = 0;
  int flags = 0;
  double path = 0;
  std::int64_t uncounted_rights = 0;  ///< presses that marked nothing and began a chord
};

/// Plays the events up to the end of the game. Time O(cells + events).
[[nodiscard]] PlayedReplay play_replay(const BorderedCells& cells, const Replay& replay);

}  // namespace floodfront
