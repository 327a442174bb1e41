#include "render/territories.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "render/colouring.hpp"

namespace floodfront::render {
namespace {

/// Territories count as neighbours if they touch, at a corner too, or face each other across a thin wall
/// or a line of contested cells: one colour on both sides would read as one territory.
Borders borders_of(const Territories& territories) {
  constexpr std::int64_t kReach = 2;
  const std::int64_t width = territories.width();
  const std::int64_t height = territories.height();
  const Wrap wrap = territories.shown().game.rules.wrap;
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

Territories::Territories(const PlayedGame& shown, BitGrid light)
    : shown_(shown), players_(shown.game.players), sources_(width(), height()), light_(std::move(light)) {
  const BitGrid& ground = shown.game.ground;
  if (ground.cells() == 0) throw Error("expected a map to draw, found one without cells");
  if (shown.rounds.memory) rounds_ = std::get<std::span<std::int32_t>>(shown.rounds.values);
  for (const Source& source : shown.game.sources)
    for (std::int64_t along = 0; along < source.length; ++along) sources_.set(source.x + along, source.y);
  cells_ = {ground.cells() - ground.count(), shown.outcome.unreached, shown.outcome.contested};
  cells_.insert(cells_.end(), shown.outcome.cells.begin(), shown.outcome.cells.end());
  if (players_.size() > kMainColours.size()) {
    colour_indices_ = borders_of(*this).colours();
  } else {
    colour_indices_.resize(players_.size());
    std::iota(colour_indices_.begin(), colour_indices_.end(), 0);
  }
}

Holder Territories::holder_of(std::uint64_t label) const {
  const auto found = std::ranges::lower_bound(players_, label, {}, &Player::label);
  return kFirstPlayer + static_cast<Holder>(found - players_.begin());
}

std::vector<Holder> Territories::row(std::int64_t y) const {
  std::vector<Holder> holders(width());
  const auto unowned = [&](std::int64_t x) {
    if (!shown_.game.ground.get(x, y)) return kWall;
    return shown_.outcome.contested > 0 && shown_.contested.get(x, y) ? kContested : kUnreached;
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
  std::visit(fill, shown_.owners.values);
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
  return std::max(divided_up(thinnest, slowest), divided_up(last_round(), kMostBands));
}

ColourGrid Territories::colours(bool banded) const {
  const std::int64_t band = banded && !rounds_.empty() ? rounds_per_band() : 0;
  const auto is_light = [this, band, banded](std::int64_t x, std::int64_t y) {
    if (band > 0) return divided_up(rounds_[y * width() + x], band) % 2 == 0;
    return banded && light_.cells() > 0 && light_.get(x, y);
  };
  const auto paint_row = [this, is_light](std::int64_t y, std::span<Rgb> out) {
    for (std::int64_t x = 0; const Holder holder : row(y)) {
      out[x] = colour(holder);
      if (sources_.get(x, y)) {
        out[x] = mixed(out[x], kInk, 25);
      } else if (holder >= kFirstPlayer && is_light(x, y)) {
        out[x] = in_light_band(out[x]);
      }
      ++x;
    }
  };
  return {width(), height(), paint_row};
}

std::string Territories::description() const {
  std::string text = formatted("{}x{} map, {}", width(), height(), counted(std::ssize(players_), "player"));
  if (!rounds_.empty()) text += ", " + counted(last_round(), "round");
  return text;
}

}  // namespace floodfront::render
