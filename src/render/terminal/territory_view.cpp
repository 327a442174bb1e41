#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "render/terminal/screen.hpp"
#include "render/territories.hpp"

namespace floodfront::render {
namespace {

constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kOtherSymbols = "#.?";
constexpr std::size_t kLargestListed = 9;

bool each_has_a_symbol(const Territories& territories) {
  return territories.players().size() <= kLetters.size();
}

/// The input's own characters where there are any, else a letter for each player, else for each colour.
char symbol_of(const Territories& territories, Holder holder) {
  if (holder < kFirstPlayer) return kOtherSymbols[holder];
  if (territories.players().back().label <= 9)
    return static_cast<char>('0' + territories.player(holder).label);
  return kLetters[each_has_a_symbol(territories) ? holder - kFirstPlayer : territories.colour_index(holder)];
}

std::string cell_text(const Territories& territories, Holder holder, bool source, bool coloured) {
  const char symbol = symbol_of(territories, holder);
  if (source) return {symbol, coloured ? ' ' : '*'};
  if (coloured && holder != kContested) return "  ";
  return {symbol, holder == kWall ? symbol : ' '};
}

void put_cells(Screen& screen, const Territories& territories) {
  const ColourGrid colours = territories.colours(false);
  std::vector<Rgb> shades(territories.width());
  for (std::int64_t y = 0; y < territories.height(); ++y) {
    colours.paint_row(y, shades);
    for (std::int64_t x = 0; const Holder holder : territories.row(y)) {
      screen.put(cell_text(territories, holder, territories.sources().get(x, y), screen.coloured()),
                 shades[x]);
      ++x;
    }
    screen.end_line();
  }
}

void put_legend(Screen& screen, const Territories& territories) {
  std::vector<ListItem> items;
  const auto add = [&](Holder holder, const std::string& name) {
    const char symbol = symbol_of(territories, holder);
    items.push_back({screen.coloured() ? std::string{' ', symbol, ' '} : std::string{symbol},
                     territories.colour(holder),
                     formatted("{}: {}", name, with_commas(territories.cells(holder)))});
  };
  for (const Holder holder :
       territories.listed(each_has_a_symbol(territories) ? kLetters.size() : kLargestListed))
    add(holder, formatted("player {}", territories.player(holder).label));
  const std::int64_t more = std::ssize(territories.players()) - std::ssize(items);
  for (const auto& [holder, name] : kOtherHolders)
    if (territories.cells(holder) > 0) add(holder, name);
  screen.put_columns(items);
  if (more > 0)
    screen.put_line(formatted("and {} more players; {} only tell neighbours apart", with_commas(more),
                              screen.coloured() ? "colours" : "letters"));
}

/// The symbol of each block's commonest holder.
std::vector<std::string> majorities(const Territories& territories, CellsPerCharacter block) {
  using Weights = std::map<Holder, double>;
  std::vector<std::string> lines;
  for (std::int64_t top = 0; top < territories.height(); top += block.height) {
    std::vector<Weights> strip(divided_up(territories.width(), block.width));
    // Walls weigh less, or the corridors of a maze would flicker in and out.
    for (std::int64_t y = top; y < std::min(top + block.height, territories.height()); ++y)
      for (std::int64_t x = 0; const Holder holder : territories.row(y))
        strip[x++ / block.width][holder] += holder == kWall ? 0.45 : 1;
    std::string& line = lines.emplace_back();
    for (const Weights& weights : strip)
      line +=
          symbol_of(territories, std::ranges::max_element(weights, {}, &Weights::value_type::second)->first);
  }
  return lines;
}

/// Blanks the inside of each territory. Shapes get lost in a solid mass of digits.
std::vector<std::string> outlined(const std::vector<std::string>& lines) {
  std::vector<std::string> outlines = lines;
  for (std::size_t y = 1; y + 1 < lines.size(); ++y) {
    for (std::size_t x = 1; x + 1 < lines[y].size(); ++x) {
      const char here = lines[y][x];
      const std::string around{lines[y - 1][x], lines[y][x - 1], lines[y][x + 1], lines[y + 1][x]};
      const bool inside = around.find_first_not_of(std::string{here, '#'}) == std::string::npos;
      // A room that has only walls around it keeps its symbol in the top left corner.
      const bool corner = around.starts_with("##");
      if (inside && !corner && kOtherSymbols.find(here) == std::string_view::npos) outlines[y][x] = ' ';
    }
  }
  return outlines;
}

}  // namespace

std::string territory_view(const PlayedGame& shown, const Terminal& terminal) {
  const Territories territories(shown);
  Screen screen(terminal);
  screen.put_line(territories.description());
  if (screen.holds(2 * territories.width(), territories.height())) {
    screen.end_line();
    put_cells(screen, territories);
    screen.put_line(screen.coloured() ? "" : "(* marks a source)");
    put_legend(screen, territories);
  } else {
    Screen below(terminal);
    if (!below.coloured()) below.put_line("(territories are drawn as outlines)");
    put_legend(below, territories);
    const auto sketch = [&](CellsPerCharacter block) { return outlined(majorities(territories, block)); };
    screen.put_scaled(territories.colours(false), sketch, below);
  }
  return screen.text();
}

}  // namespace floodfront::render
