#include "minesweeper/play/mouse.hpp"

#include <cmath>
#include <optional>
#include <utility>

namespace floodfront {
namespace {

constexpr int kOffBoard = 0;  // a corner of the border
constexpr double kPathCellPixels = 16;

class Mouse {
 public:
  Mouse(const BorderedCells& cells, const Replay& replay)
      : replay_(replay), state_(cells), questions_(replay.questions) {}

  PlayedReplay play() {
    for (const MouseEvent& event : replay_.events) {
      move_to(event);
      take(event.gesture);
      if (state_.result() != GameResult::kUnfinished) break;
    }
    played_.result = state_.result();
    played_.end = now_.milliseconds;
    if (!started_) played_.start = played_.end;
    played_.solved_bbbv = state_.solved_bbbv();
    played_.flags = state_.flags();
    return std::move(played_);
  }

 private:
  void move_to(const MouseEvent& event) {
    now_ = event;
    const int x = event.x / replay_.cell_pixels;
    const int y = event.y / replay_.cell_pixels;
    const BorderedCells& cells = state_.cells();
    const bool on_board = event.x >= 0 && event.y >= 0 && x < cells.width && y < cells.height;
    cell_ = on_board ? cells.at(x, y) : kOffBoard;
    if (!on_board) return;
    const double across = event.x - last_on_board_.x;
    const double down = event.y - last_on_board_.y;
    // std::hypot would not round alike on every platform.
    if (started_)
      played_.path += std::sqrt(across * across + down * down) * kPathCellPixels / replay_.cell_pixels;
    last_on_board_ = event;
  }

  void take(Gesture gesture) {
    switch (gesture) {
      case Gesture::kLeftDown:
        left_down_ = true;
        chording_ |= right_down_;
        break;
      case Gesture::kBothDown:
        right_down_ = true;
        [[fallthrough]];
      case Gesture::kShiftLeftDown:
        left_down_ = true;
        chording_ = true;
        break;
      case Gesture::kLeftUp:
        return release_left();
      case Gesture::kRightDown:
        return press_right();
      case Gesture::kRightUp:
        return release_right();
      case Gesture::kMiddleUp:
        return chord();
      case Gesture::kEarlyFlag:
        return click(Action::kFlag);
      case Gesture::kToggleQuestions:
        questions_ = !questions_;
        break;
      case Gesture::kMove:
      case Gesture::kMiddleDown:
        break;
    }
  }

  void release_left() {
    if (chording_) {
      end_chord();
    } else if (left_down_ && !left_spent_) {
      click(Action::kOpen);
    }
    left_down_ = false;
    left_spent_ = false;
  }

  void press_right() {
    if (std::exchange(right_down_, true)) return;
    chording_ = left_down_;
    if (chording_) return;
    if (state_.face(cell_) == Face::kOpen) idle_right_ = played_.clicks.size();
    click(Action::kFlag);
  }

  void release_right() {
    if (!std::exchange(right_down_, false)) return;
    if (chording_) {
      end_chord();
      left_spent_ = true;
    }
    idle_right_.reset();
  }

  /// A right press that marked nothing was only the first half of this chord.
  void end_chord() {
    chording_ = false;
    if (const std::optional<std::size_t> index = std::exchange(idle_right_, std::nullopt)) {
      played_.clicks.erase(played_.clicks.begin() + static_cast<std::ptrdiff_t>(*index));
      ++played_.uncounted_rights;
    }
    chord();
  }

  void chord() {
    if (cell_ != kOffBoard) click(Action::kChord);
  }

  void click(Action action) {
    state_.allow_questions(questions_);
    const Effect effect = state_.play(action, cell_);
    played_.clicks.push_back({now_.milliseconds, action, cell_, effect, questions_});
    if (started_) return;
    started_ = effect == Effect::kOpen || effect == Effect::kMine;
    if (started_) {
      played_.start = now_.milliseconds;
    } else if (state_.flags() + state_.questions() == 0) {
      // Nothing counts that leaves the board untouched before the game.
      played_ = {};
      idle_right_.reset();
    }
  }

  const Replay& replay_;
  GameState state_;
  PlayedReplay played_;
  MouseEvent now_;
  MouseEvent last_on_board_;
  int cell_ = kOffBoard;
  bool questions_;
  bool started_ = false;
  bool left_down_ = false;
  bool right_down_ = false;
  bool chording_ = false;                  // the next release chords
  bool left_spent_ = false;                // it is still down after a chord, and its release does nothing
  std::optional<std::size_t> idle_right_;  // among the clicks, while that button is down
};

}  // namespace

PlayedReplay play_replay(const BorderedCells& cells, const Replay& replay) {
  return Mouse(cells, replay).play();
}

}  // namespace floodfront
