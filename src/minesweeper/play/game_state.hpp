// A game in progress. Plans, pictures and replays are all played through it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "floodfront/review.hpp"
#include "minesweeper/cells.hpp"

namespace floodfront {

/// What the player sees of a cell. A question mark is a covered cell to all but the right button.
enum class Face : std::uint8_t { kCovered, kQuestion, kFlag, kOpen };

/// A flag stops a flood. What it kept covered can later be opened by a chord on a zero.
class GameState {
 public:
  struct Change {
    int cell;
    int wave;  ///< how far the click's flood had run
  };

  /// `cells` must outlive the state. Memory: a byte a cell, and the changes of one click.
  explicit GameState(const BorderedCells& cells);

  /// Makes a click in a game that has not ended. A click on the border does nothing.
  Effect play(Action action, int cell);

  /// Whether a right click turns a flag into a question mark.
  void allow_questions(bool allowed) { questions_allowed_ = allowed; }

  /// The cells whose faces the last click changed.
  [[nodiscard]] std::span<const Change> changes() const { return changes_; }

  [[nodiscard]] const BorderedCells& cells() const { return *cells_; }
  [[nodiscard]] Face face(int cell) const { return faces_[cell]; }
  [[nodiscard]] bool is_covered(int cell) const { return faces_[cell] < Face::kFlag; }
  [[nodiscard]] bool is_wrong_flag(int cell) const { return faces_[cell] == Face::kFlag && !is_mine(cell); }

  /// Whether `cell` is open, with as many flags as mines around it.
  [[nodiscard]] bool can_chord(int cell) const;

  [[nodiscard]] GameResult result() const;
  [[nodiscard]] int flags() const { return flags_; }
  [[nodiscard]] int wrong_flags() const { return wrong_flags_; }
  [[nodiscard]] int questions() const { return questions_; }

  /// The open lone cells, and the openings whose zeros are all open.
  [[nodiscard]] int solved_bbbv() const { return solved_bbbv_; }

  /// What is left to do once the wrong flags are gone, as a board of its own.
  [[nodiscard]] BorderedCells remainder() const;

 private:
  [[nodiscard]] bool is_mine(int cell) const { return cells_->kind[cell] == CellKind::kMine; }
  Effect mark(int cell);
  void flood(int first, int wave);
  void uncover(int cell, int wave);

  const BorderedCells* cells_;
  std::vector<Face> faces_;      // the border counts as open
  std::vector<int> zeros_left_;  // in each opening
  std::vector<Change> changes_;
  int safe_left_ = 0;
  int solved_bbbv_ = 0;
  int flags_ = 0;
  int wrong_flags_ = 0;
  int questions_ = 0;
  bool questions_allowed_ = false;
  bool lost_ = false;
};

}  // namespace floodfront
