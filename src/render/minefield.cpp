#include "render/minefield.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "minesweeper/play/game_state.hpp"
#include "minesweeper/regions.hpp"

namespace floodfront::render {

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
  Budget unlimited;
  const BorderedCells cells(field.shown().board, unlimited);
  GameState state(cells);
  Playback played;
  for (auto* values : {&played.click, &played.wave, &played.opening})
    values->resize(field.width() * field.height());
  std::vector<std::uint32_t> opening_numbers(cells.revealed.size());
  for (const auto& [action, target] : field.shown().plan) {
    state.play(action, cells.at(target));
    played.opened.push_back(action == Action::kFlag ? 0 : state.changes().size());
    played.solved.push_back(state.solved_bbbv());
    for (const auto [cell, wave] : state.changes()) {
      const std::size_t index = field.index_of(cells.point(cell));
      played.click[index] = played.opened.size();
      played.wave[index] = wave;
      if (cells.kind[cell] != CellKind::kZero) continue;
      std::uint32_t& number = opening_numbers[cells.openings[cell][0]];
      if (number == 0) number = ++played.openings;
      played.opening[index] = number;
    }
  }
  return played;
}

}  // namespace floodfront::render
