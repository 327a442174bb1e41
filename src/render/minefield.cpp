#include "render/minefield.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "minesweeper/regions.hpp"

namespace floodfront::render {
namespace {

class Replayer {
 public:
  explicit Replayer(const Minefield& field) : field_(field) {
    const auto cells = static_cast<std::size_t>(field.width() * field.height());
    for (auto* values : {&played_.click, &played_.wave, &played_.opening}) values->resize(cells);
  }

  void apply(const Click& click) {
    played_.opened.push_back(0);
    played_.solved.push_back(played_.solved.empty() ? 0 : played_.solved.back());
    if (click.action == Action::kOpen) open(click.cell, 0);
    if (click.action == Action::kFlag) played_.click[field_.index_of(click.cell)] = now();
    if (click.action == Action::kChord)
      field_.for_each_around(click.cell, [this](Point cell) { open(cell, 1); });
  }

  Playback finish() { return std::move(played_); }

 private:
  [[nodiscard]] std::uint32_t now() const { return static_cast<std::uint32_t>(played_.opened.size()); }

  /// Opens one covered safe cell, and says whether the flood goes on from it.
  bool uncover(Point cell, std::uint32_t wave) {
    const Square square = field_.square(cell);
    if (square == Square::kMine || played_.click[field_.index_of(cell)] != 0) return false;
    played_.click[field_.index_of(cell)] = now();
    played_.wave[field_.index_of(cell)] = wave;
    ++played_.opened.back();
    if (square == Square::kLone) ++played_.solved.back();
    return square == Square::kZero;
  }

  void open(Point start, std::uint32_t wave) {
    if (!uncover(start, wave)) return;
    ++played_.openings;
    ++played_.solved.back();
    for (std::vector<Point> front{start}; !front.empty();) {
      ++wave;
      for (const Point zero : std::exchange(front, {})) {
        played_.opening[field_.index_of(zero)] = played_.openings;
        field_.for_each_around(zero, [&](Point cell) {
          if (uncover(cell, wave)) front.push_back(cell);
        });
      }
    }
  }

  const Minefield& field_;
  Playback played_;
};

}  // namespace

Minefield::Minefield(const ShownBoard& shown)
    : shown_(shown),
      zeros_(zeros_of(shown.board)),
      flooded_(dilated(zeros_)),
      bbbv_(min_clicks(shown.board, {.threads = 1})) {
  if (zeros_.cells() == 0) throw Error("expected a board to draw, found one without cells");
  for (const Click& click : shown.plan)
    if (!zeros_.contains(click.cell.x, click.cell.y))
      throw Error(formatted("expected clicks on the {}x{} board, found one at {},{}", width(), height(),
                            click.cell.x, click.cell.y));
}

int Minefield::number(Point cell) const {
  int mines = 0;
  for_each_around(cell, [&](Point near) { mines += shown_.board.mines.get(near.x, near.y) ? 1 : 0; });
  return mines;
}

ColourGrid Minefield::colours() const {
  return {width(), height(), [this](std::int64_t y, std::span<Rgb> row) {
            for (std::int64_t x = 0; x < width(); ++x) row[x] = colour_of(square({x, y}));
          }};
}

bool Minefield::uses(Action action) const {
  return std::ranges::find(shown_.plan, action, &Click::action) != shown_.plan.end();
}

std::string Minefield::description() const {
  return formatted("{}x{} board, {}", width(), height(), counted(shown_.board.mines.count(), "mine"));
}

std::string Minefield::answer() const {
  const std::int64_t clicks = std::ssize(shown_.plan);
  if (!shown_.lower_bound && !uses(Action::kChord)) return counted(bbbv_, "click");
  std::string text = formatted("3BV {}; {} with chords", with_commas(bbbv_), counted(clicks, "click"));
  if (!shown_.lower_bound) return text;
  if (*shown_.lower_bound == clicks) return text + ", the proven least";
  return formatted("{}, not proven; at least {}", text, with_commas(*shown_.lower_bound));
}

Playback play_back(const Minefield& field) {
  Replayer replayer(field);
  for (const Click& click : field.shown().plan) replayer.apply(click);
  return replayer.finish();
}

}  // namespace floodfront::render
