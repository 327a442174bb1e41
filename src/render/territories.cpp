#include "render/territories.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "render/colouring.hpp"

namespace floodfront::render {
namespace {

void check_sizes(const ShownGame& shown) {
  const std::int64_t cells = shown.ground.cells();
  if (cells == 0) throw Error("expected a map to draw, found one without cells");
  const auto check = [cells](std::int64_t found, std::string_view what) {
    if (found != cells) throw Error(formatted("expected {} for {} cells, found {}", what, cells, found));
  };
  check(std::visit([](auto owners) { return std::ssize(owners); }, shown.owners), "owners");
  if (!shown.rounds.empty()) check(std::ssize(shown.rounds), "rounds");
  if (shown.contested != nullptr) check(shown.contested->cells(), "a contested grid");
}

/// Territories count as neighbours if they touch, at a corner too, or face each other across a thin wall
/// or a line of contested cells: one colour on both sides would read as one territory.
Borders borders_of(const Territories& territories) {
  constexpr std::int64_t kReach = 2;
  const std::int64_t width = territories.width();
  const std::int64_t height = territories.height();
  const Wrap wrap = territories.shown().rules.wrap;
  const bool wraps_x = wrap == Wrap::kX || wrap == Wrap::kBoth;
  const bool wraps_y = wrap == Wrap::kY || wrap == Wrap::kBoth;
  Borders borders(territories.players().size());
  const auto meet = [&borders](Holder one, Holder other) {
    if (one != other && one >= kFirstPlayer && other >= kFirstPlayer)
      borders.add(one - kFirstPlayer, other - kFirstPlayer);
  };
  const auto at = [&](const std::vector<Holder>& row, std::int64_t x) {
    if (x >= 0 && x < width) return row[x];
    return wraps_x ? row[(x + kReach * width) % width] : kWall;
  };
  std::vector<Holder> above(width, kWall);
  std::vector<Holder> two_above = above;
  for (std::int64_t y = 0; y < height + (wraps_y ? kReach : 0); ++y) {
    std::vector<Holder> row = territories.row(y % height);
    for (std::int64_t x = 0; x < width; ++x) {
      for (const Holder near : {at(row, x - 1), at(above, x - 1), above[x], at(above, x + 1)})
        meet(row[x], near);
      if (at(row, x - 1) < kFirstPlayer) meet(row[x], at(row, x - kReach));
      if (above[x] < kFirstPlayer) meet(row[x], two_above[x]);
    }
    two_above = std::move(above);
    above = std::move(row);
  }
  return borders;
}

}  // namespace

Territories::Territories(const ShownGame& shown)
    : shown_(shown), players_(shown.players.begin(), shown.players.end()), sources_(width(), height()) {
  check_sizes(shown);
  if (players_.empty()) find_players();
  for (const Source& source : shown.sources)
    for (std::int64_t along = 0; along < source.length; ++along) sources_.set(source.x + along, source.y);
  for (const std::int32_t round : shown.rounds) last_round_ = std::max<std::int64_t>(last_round_, round);
  count_and_colour();
}

void Territories::find_players() {
  std::unordered_set<std::uint64_t> labels;
  const auto collect = [&labels](auto owners) {
    for (std::uint64_t previous = 0; const std::uint64_t owner : owners) {
      if (owner != previous && owner != 0) labels.insert(owner);
      previous = owner;
    }
  };
  std::visit(collect, shown_.owners);
  for (const std::uint64_t label : labels) players_.push_back({.label = static_cast<Label>(label)});
  std::ranges::sort(players_, {}, &Player::label);
}

void Territories::count_and_colour() {
  cells_.resize(kFirstPlayer + players_.size());
  for (std::int64_t y = 0; y < height(); ++y)
    for (const Holder holder : row(y)) ++cells_[holder];
  if (players_.size() > kMainColours.size()) {
    colour_indices_ = borders_of(*this).colours();
  } else {
    colour_indices_.resize(players_.size());
    std::iota(colour_indices_.begin(), colour_indices_.end(), 0);
  }
}

Holder Territories::holder_of(std::uint64_t label) const {
  const auto found = std::ranges::lower_bound(players_, label, {}, &Player::label);
  if (found == players_.end() || found->label != label)
    throw Error(formatted("expected the label of a player, found {}", label));
  return kFirstPlayer + static_cast<Holder>(found - players_.begin());
}

std::vector<Holder> Territories::row(std::int64_t y) const {
  std::vector<Holder> holders(width());
  const auto unowned = [&](std::int64_t x) {
    if (!shown_.ground.get(x, y)) return kWall;
    return shown_.contested != nullptr && shown_.contested->get(x, y) ? kContested : kUnreached;
  };
  const auto fill = [&](auto owners) {
    std::uint64_t label = 0;
    Holder holder = kWall;
    for (std::int64_t x = 0; const std::uint64_t owner : owners.subspan(y * width(), width())) {
      if (owner != 0 && owner != label) holder = holder_of(label = owner);
      holders[x] = owner != 0 ? holder : unowned(x);
      ++x;
    }
  };
  std::visit(fill, shown_.owners);
  return holders;
}

Rgb Territories::colour(Holder holder) const {
  if (holder >= kFirstPlayer) return player_colour(colour_index(holder));
  return std::array{kWallColour, kFreeColour, kContestedColour}[holder];
}

std::vector<Holder> Territories::listed(std::size_t most) const {
  std::vector<Holder> holders(players_.size());
  std::iota(holders.begin(), holders.end(), kFirstPlayer);
  if (holders.size() <= most) return holders;
  std::ranges::partial_sort(holders, holders.begin() + static_cast<std::ptrdiff_t>(most), {},
                            [this](Holder holder) { return std::pair(-cells(holder), holder); });
  holders.resize(most);
  return holders;
}

// Thin bands would read as a checkerboard, and very many as noise.
std::int64_t Territories::rounds_per_band() const {
  constexpr std::int64_t kMostBands = 48;
  const std::int64_t thinnest = std::max<std::int64_t>(2, std::max(width(), height()) / 100);
  std::int64_t slowest = thinnest;
  for (const Player& player : players_)
    if (player.speed > 0) slowest = std::min(slowest, player.speed);
  return std::max(divided_up(thinnest, slowest), divided_up(last_round_, kMostBands));
}

ColourGrid Territories::colours(bool banded) const {
  const std::int64_t band = banded && !shown_.rounds.empty() ? rounds_per_band() : 0;
  const auto paint_row = [this, band](std::int64_t y, std::span<Rgb> out) {
    for (std::int64_t x = 0; const Holder holder : row(y)) {
      out[x] = colour(holder);
      if (sources_.get(x, y)) {
        out[x] = mixed(out[x], kInk, 25);
      } else if (band > 0 && holder >= kFirstPlayer &&
                 divided_up(shown_.rounds[y * width() + x], band) % 2 == 0) {
        out[x] = in_light_band(out[x]);
      }
      ++x;
    }
  };
  return {width(), height(), paint_row};
}

std::string Territories::description() const {
  std::string text = formatted("{}x{} map, {}", width(), height(), counted(std::ssize(players_), "player"));
  if (!shown_.rounds.empty()) text += ", " + counted(last_round_, "round");
  return text;
}

}  // namespace floodfront::render
