#include <algorithm>

#include "base/text.hpp"
#include "jobs/reports.hpp"
#include "render/minefield.hpp"
#include "render/terminal/screen.hpp"

namespace floodfront::render {
namespace {

constexpr std::size_t kMostClicksListed = 300;

char opening_letter(std::uint32_t opening) { return static_cast<char>('a' + (opening - 1) % 26); }

class BoardView {
 public:
  BoardView(const Minefield& field, Screen& screen, bool roomy)
      : field_(field),
        screen_(screen),
        roomy_(roomy),
        played_(play_back(field)),
        last_(played_.click.size()) {
    for (const Click& click : field.shown().plan) last_[field_.index_of(click.cell)] = click.action;
  }

  static int margin(const Minefield& field) {
    return static_cast<int>(std::to_string(field.height() - 1).size()) + 1;
  }

  void put_grid() {
    const int pitch = roomy_ ? 3 : 2;
    const int every = field_.width() > (roomy_ ? 100 : 10) ? 5 : 1;
    screen_.put(std::string(margin(field_), ' '));
    for (std::int64_t x = 0; x < field_.width(); x += every)
      screen_.put(formatted("{:<{}}", formatted("{:2}", x), every * pitch));
    screen_.end_line();
    for (std::int64_t y = 0; y < field_.height(); ++y) {
      screen_.put(formatted("{:{}} ", y, margin(field_) - 1));
      for (std::int64_t x = 0; x < field_.width(); ++x) put_cell({x, y});
      screen_.end_line();
    }
  }

  void put_legend() {
    std::vector<ListItem> legend{{marked('a', {}), colour_of(Square::kZero), "opening"},
                                 {marked('*', {}), colour_of(Square::kMine), "mine"},
                                 {marked('1', Action::kOpen), colour_of(Action::kOpen), "click"}};
    if (field_.uses(Action::kFlag)) legend.push_back({marked('F', {}), colour_of(Action::kFlag), "flag"});
    if (field_.uses(Action::kChord))
      legend.push_back({marked('1', Action::kChord), colour_of(Action::kChord), "chord"});
    screen_.put_columns(legend);
  }

  void put_clicks() {
    const std::span<const Click> plan = field_.shown().plan;
    const std::size_t listed = std::min(plan.size(), kMostClicksListed);
    std::vector<ListItem> items;
    for (std::size_t order = 0; order < listed; ++order) {
      const auto& [action, cell] = plan[order];
      std::string text = formatted("{:{}}. {} {},{}", order + 1, std::to_string(listed).size(),
                                   name_of(action), cell.x, cell.y);
      if (const std::uint32_t opening = played_.opening[field_.index_of(cell)])
        text += {' ', opening_letter(opening)};
      if (played_.opened[order] > 1) text += formatted(" +{}", played_.opened[order]);
      items.push_back({.text = text});
    }
    if (!plan.empty()) screen_.put_line("\nClicks in order (x,y; +N opens N cells):");
    screen_.put_columns(items);
    if (listed < plan.size())
      screen_.put_line(
          formatted("and {} more; 'floodfront clicks --plan' lists them all", plan.size() - listed));
  }

 private:
  [[nodiscard]] std::string marked(char symbol, std::optional<Action> action) const {
    if (action == Action::kOpen) return roomy_ ? std::string{'[', symbol, ']'} : std::string{'>', symbol};
    if (action == Action::kChord) return roomy_ ? std::string{'(', symbol, ')'} : std::string{'=', symbol};
    return roomy_ ? std::string{' ', symbol, ' '} : std::string{' ', symbol};
  }

  void put_cell(Point cell) {
    const Square square = field_.square(cell);
    const std::optional<Action> action = last_[field_.index_of(cell)];
    char symbol = static_cast<char>('0' + field_.number(cell));
    if (square == Square::kMine) symbol = action == Action::kFlag ? 'F' : '*';
    if (const std::uint32_t opening = played_.opening[field_.index_of(cell)])
      symbol = opening_letter(opening);
    const Rgb colour = action ? colour_of(*action) : colour_of(square);
    const bool faint = square == Square::kZero && !action;
    screen_.put(marked(symbol, action), colour,
                faint ? mixed(colour, colour_of(Action::kOpen), 50) : ink_on(colour));
  }

  const Minefield& field_;
  Screen& screen_;
  bool roomy_;  // three characters a cell, not two
  Playback played_;
  std::vector<std::optional<Action>> last_;  // the last click on each cell
};

/// The more of a block lies outside the openings, the denser its character.
std::vector<std::string> sketch_of(const Minefield& field, CellsPerCharacter block) {
  std::vector<std::string> lines;
  for (std::int64_t top = 0; top < field.height(); top += block.height) {
    std::string& line = lines.emplace_back();
    for (std::int64_t left = 0; left < field.width(); left += block.width) {
      std::int64_t cells = 0;
      std::int64_t dry = 0;
      for (std::int64_t y = top; y < std::min(top + block.height, field.height()); ++y)
        for (std::int64_t x = left; x < std::min(left + block.width, field.width()); ++x, ++cells)
          dry += field.square({x, y}) >= Square::kLone ? 1 : 0;
      line += ".:+*#"[(4 * dry + cells / 2) / cells];
    }
  }
  return lines;
}

/// Fewer colours than in the full view, since a mix of blue and yellow would say nothing.
void put_overview(const Minefield& field, Screen& screen, const Terminal& terminal) {
  constexpr Rgb kWet = colour_of(Square::kZero);
  constexpr Rgb kDry = colour_of(Square::kMine);
  const auto paint_row = [&](std::int64_t y, std::span<Rgb> row) {
    for (std::int64_t x = 0; x < field.width(); ++x)
      row[x] = field.square({x, y}) >= Square::kLone ? kDry : kWet;
  };
  Screen below(terminal);
  if (screen.coloured()) {
    below.put_columns(
        std::array{ListItem{"  ", kWet, "openings"}, ListItem{"  ", kDry, "mines and lone numbers"}});
  } else {
    below.put_line(". : + * # run from all openings to all mines and lone numbers");
  }
  below.put_line("For the numbers and the clicks, use a larger window or -o FILE.html");
  screen.put_scaled(
      {field.width(), field.height(), paint_row},
      [&field](CellsPerCharacter block) { return sketch_of(field, block); }, below);
}

}  // namespace

std::string board_view(const ShownBoard& shown, const Terminal& terminal) {
  const Minefield field(shown);
  Screen screen(terminal);
  screen.put_line(field.description() + "; " + field.answer());
  const auto fits = [&](int pitch) {
    return screen.holds(BoardView::margin(field) + pitch * field.width(), field.height());
  };
  if (!fits(2)) {
    put_overview(field, screen, terminal);
    return screen.text();
  }
  BoardView view(field, screen, fits(3));
  screen.end_line();
  view.put_grid();
  screen.end_line();
  view.put_legend();
  view.put_clicks();
  return screen.text();
}

}  // namespace floodfront::render
