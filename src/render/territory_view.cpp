#include <algorithm>
#include <map>

#include "grid/text.hpp"
#include "render/screen.hpp"
#include "render/territories.hpp"

namespace floodfront::render {
namespace {

constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t kLargestListed = 9;

bool each_has_a_symbol(const Territories& territories) {
  return territories.players().size() <= kLetters.size();
}

/// The input's own characters where there are any, else a letter for each player, else for each colour.
char symbol_of(const Territories& territories, Holder holder) {
  if (holder < kFirstPlayer) return "#.?"[holder];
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
  const ColourGrid colours = territories.colours(true);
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
  std::vector<Item> items;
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
    screen.put_line(formatted("and {} smaller players; {} only tell neighbours apart", with_commas(more),
                              screen.coloured() ? "colours" : "letters"));
}

/// Finds each block's commonest holder. Blocks come in reading order, so each row is fetched once.
class Majorities {
 public:
  explicit Majorities(const Territories& territories) : territories_(territories) {}

  char symbol(Block block) {
    if (block.x == 0) count_strip(block);
    Counts& counts = strip_[next_++];
    // Walls weigh less, or the corridors of a maze would flicker in and out.
    counts[kWall] /= 2;
    const auto most = std::ranges::max_element(counts, {}, &Counts::value_type::second);
    return symbol_of(territories_, most->first);
  }

 private:
  using Counts = std::map<Holder, double>;

  void count_strip(Block first) {
    strip_.assign(divided_up(territories_.width(), first.width), {});
    next_ = 0;
    for (std::int64_t y = first.y; y < first.y + first.height; ++y)
      for (std::int64_t x = 0; const Holder holder : territories_.row(y)) ++strip_[x++ / first.width][holder];
  }

  const Territories& territories_;
  std::vector<Counts> strip_;
  std::size_t next_ = 0;
};

}  // namespace

std::string territory_view(const ShownGame& shown, const Terminal& terminal) {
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
    put_legend(below, territories);
    Majorities majorities(territories);
    screen.put_scaled(
        territories.colours(false), [&majorities](Block block) { return majorities.symbol(block); }, below);
  }
  return screen.text();
}

}  // namespace floodfront::render
