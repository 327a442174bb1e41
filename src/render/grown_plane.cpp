#include "render/grown_plane.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "io/rasters/label_runs.hpp"

namespace floodfront::render {
namespace {

void check_parts(const GrownPlane& plane) {
  const std::int64_t width = plane.owners.width;
  const std::int64_t height = plane.owners.height;
  const auto fits = [&](const std::optional<BitGrid>& grid) {
    return !grid || (grid->width() == width && grid->height() == height);
  };
  const std::int64_t owners = std::ssize(plane.owners.bytes()) / plane.owners.value_bytes();
  if (owners != width * height || plane.owners.is_signed() || !fits(plane.ground) || !fits(plane.contested) ||
      (!plane.distances.empty() && std::ssize(plane.distances) != owners))
    throw Error(formatted("expected unsigned owners and other parts of {}x{} cells to draw", width, height));
}

double round_number_above(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double digit : {1, 2, 5})
    if (digit * power >= least) return digit * power;
  return 10 * power;
}

}  // namespace

GrownPlane plane_of(const GrownMap& grown, std::int64_t plane) {
  const StackShape& stack = grown.placement.stack;
  const std::int64_t width = grown.game.ground.width();
  const std::int64_t top = plane * stack.height;
  const auto in_plane = [&](auto values) { return values.subspan(top * width, stack.height * width); };
  GrownPlane shown{.owners = {width, stack.height},
                   .ground = rows_of(grown.game.ground, top, stack.height),
                   .sources = sources_in_rows(grown.game.sources, top, stack.height),
                   .wrap = grown.game.rules.wrap,
                   .distances = in_plane(std::get<std::span<float>>(grown.distances.values))};
  std::visit([&](auto owners) { shown.owners.values = in_plane(owners); }, grown.owners.values);
  if (grown.contested.cells() > 0) shown.contested = rows_of(grown.contested, top, stack.height);
  if (stack.depth > 1) shown.caption = formatted("plane {}", plane % stack.depth);
  if (stack.frames > 1)
    shown.caption += formatted("{}frame {}", stack.depth > 1 ? " of " : "", plane / stack.depth);
  return shown;
}

PlayedGame as_played(const GrownPlane& plane) {
  check_parts(plane);
  const std::int64_t width = plane.owners.width;
  PlayedGame played{.owners = plane.owners, .contested = plane.contested.value_or(BitGrid())};
  Game& game = played.game;
  game.ground = plane.ground ? *plane.ground : BitGrid(width, plane.owners.height, true);
  game.sources = plane.sources;
  game.rules.wrap = plane.wrap;

  std::map<std::uint64_t, std::int64_t> cells;
  const auto count = [&]<class Value>(std::span<Value> owners) {
    if constexpr (std::is_unsigned_v<Value>) {
      for (std::size_t at = 0, end = 0; at < owners.size(); at = end) {
        end = run_end<Value>(owners, at);
        if (owners[at] != 0) cells[owners[at]] += static_cast<std::int64_t>(end - at);
      }
    }
  };
  std::visit(count, plane.owners.values);

  Outcome& outcome = played.outcome;
  outcome.contested = played.contested.count();
  outcome.unreached = game.ground.count() - outcome.contested;
  for (const auto& [label, owned] : cells) {
    if (!std::in_range<Label>(label)) throw Error(formatted("expected a label to draw, found {}", label));
    game.players.push_back({.label = static_cast<Label>(label)});
    outcome.cells.push_back(owned);
    outcome.unreached -= owned;
  }
  return played;
}

DistanceBands bands_of(const GrownPlane& plane) {
  // Thin bands would read as a checkerboard, and very many as noise.
  constexpr double kMostBands = 24;
  const std::int64_t width = plane.owners.width;
  const double thinnest = std::max(4.0, static_cast<double>(std::max(width, plane.owners.height)) / 100);
  double farthest = 0;
  double rises = 0;  // between neighbours in a row, which tell what a cell typically adds
  double pairs = 0;
  for (std::int64_t at = 0; at < std::ssize(plane.distances); ++at) {
    const float distance = plane.distances[at];
    if (!std::isfinite(distance) || distance <= 0) continue;
    farthest = std::max<double>(farthest, distance);
    if (at % width == 0 || !std::isfinite(plane.distances[at - 1])) continue;
    rises += std::abs(distance - plane.distances[at - 1]);
    ++pairs;
  }
  if (pairs == 0) return {};
  const double band = round_number_above(std::max(farthest / kMostBands, thinnest * rises / pairs));
  if (band >= farthest) return {};
  DistanceBands bands{band, BitGrid(width, plane.owners.height)};
  for (std::int64_t at = 0; at < std::ssize(plane.distances); ++at)
    if (std::fmod(std::ceil(plane.distances[at] / band), 2) == 0) bands.light.set(at % width, at / width);
  return bands;
}

}  // namespace floodfront::render
