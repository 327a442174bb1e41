// A finished game as it is drawn: who holds each cell, in which colour, and how many each has.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "jobs/play_game.hpp"
#include "render/pictures/canvas.hpp"

namespace floodfront::render {

/// What a cell is in the end: one of the first three, or kFirstPlayer plus an index into `players()`.
/// viewer/expansion.js has the same codes.
using Holder = std::uint32_t;
inline constexpr Holder kWall = 0;
inline constexpr Holder kUnreached = 1;
inline constexpr Holder kContested = 2;
inline constexpr Holder kFirstPlayer = 3;

/// The holders that are no player, in the order of a legend.
inline constexpr std::array<std::pair<Holder, const char*>, 3> kOtherHolders{
    {{kContested, "contested"}, {kUnreached, "unreached"}, {kWall, "walls"}}};

constexpr Rgb in_light_band(Rgb colour) { return mixed(colour, kPaper, 14); }

class Territories {
 public:
  /// Keeps a reference to `shown`. Throws Error for an empty grid. Memory: a bit a cell, and the borders.
  /// Without rounds, the cells set in `light` are the light bands.
  explicit Territories(const PlayedGame& shown, BitGrid light = {});

  [[nodiscard]] const PlayedGame& shown() const { return shown_; }
  [[nodiscard]] std::int64_t width() const { return shown_.game.ground.width(); }
  [[nodiscard]] std::int64_t height() const { return shown_.game.ground.height(); }
  [[nodiscard]] const BitGrid& sources() const { return sources_; }

  [[nodiscard]] std::span<const Player> players() const { return players_; }
  [[nodiscard]] const Player& player(Holder holder) const { return players_[holder - kFirstPlayer]; }
  [[nodiscard]] Holder holder_of(std::uint64_t label) const;
  [[nodiscard]] std::vector<Holder> row(std::int64_t y) const;
  [[nodiscard]] std::int64_t cells(Holder holder) const { return cells_[holder]; }

  /// A player's index for `player_colour`.
  [[nodiscard]] std::size_t colour_index(Holder holder) const {
    return colour_indices_[holder - kFirstPlayer];
  }
  [[nodiscard]] Rgb colour(Holder holder) const;

  /// All players in order if there are at most `most`, and otherwise the `most` largest, largest first.
  [[nodiscard]] std::vector<Holder> listed(std::size_t most) const;

  /// The last round that took a cell, or 0 if the rounds are not given.
  [[nodiscard]] std::int64_t last_round() const { return shown_.outcome.last_round.value_or(0); }
  [[nodiscard]] std::span<const std::int32_t> rounds() const { return rounds_; }

  /// Bands of this many rounds are lighter in turn, like the rings of a tree.
  [[nodiscard]] std::int64_t rounds_per_band() const;

  /// The holders' colours, darker on sources, and in bands if `banded` and there are any.
  [[nodiscard]] ColourGrid colours(bool banded) const;

  /// Such as "40x30 map, 4 players".
  [[nodiscard]] std::string description() const;

 private:
  const PlayedGame& shown_;
  std::span<const Player> players_;
  std::span<const std::int32_t> rounds_;
  BitGrid sources_;
  BitGrid light_;
  std::vector<std::int64_t> cells_;
  std::vector<std::uint8_t> colour_indices_;
};

}  // namespace floodfront::render
