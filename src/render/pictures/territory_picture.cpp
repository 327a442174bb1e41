#include <algorithm>

#include "base/text.hpp"
#include "render/pictures/figure.hpp"
#include "render/pictures/lettering.hpp"
#include "render/pictures/picture.hpp"
#include "render/territories.hpp"

namespace floodfront::render {
namespace {

constexpr std::size_t kMostListed = 12;
constexpr int kCellForBorders = 4;
constexpr std::int64_t kMostPins = 64;

std::vector<LegendEntry> legend_of(const Territories& territories) {
  std::vector<LegendEntry> legend;
  for (const Holder holder : territories.listed(kMostListed))
    legend.push_back(
        swatch(territories.colour(holder), formatted("player {}: {}", territories.player(holder).label,
                                                     with_commas(territories.cells(holder)))));
  if (const std::int64_t more = std::ssize(territories.players()) - std::ssize(legend); more > 0)
    legend.push_back(
        {[](Canvas& canvas, Box box) { write_centred(canvas, "+", centre_of(box), box.height / 2.0, kInk); },
         with_commas(more) + " more"});
  for (const auto& [holder, name] : kOtherHolders)
    if (territories.cells(holder) > 0)
      legend.push_back(swatch(territories.colour(holder),
                              formatted("{}: {}", name, with_commas(territories.cells(holder)))));
  if (territories.last_round() > territories.rounds_per_band()) {
    const auto draw_bands = [](Canvas& canvas, Box box) {
      canvas.fill(box, kMainColours[0]);
      for (const int stripe : {1, 3})
        canvas.fill({box.x + stripe * box.width / 5, box.y, box.width / 5, box.height},
                    in_light_band(kMainColours[0]));
    };
    legend.push_back({draw_bands, "bands of " + counted(territories.rounds_per_band(), "round")});
  }
  return legend;
}

/// Lines between players, which keep them apart where colour does not, as in print.
void draw_borders(Figure& figure, const Territories& territories, int cell) {
  const int thickness = std::max(1, cell / 10);
  const auto differ = [](Holder one, Holder other) {
    return one != other && std::min(one, other) >= kContested;
  };
  std::vector<Holder> above(territories.width(), kWall);
  for (std::int64_t y = 0; y < territories.height(); ++y) {
    std::vector<Holder> row = territories.row(y);
    for (std::int64_t x = 0; x < territories.width(); ++x) {
      const Box box = figure.box_of({x, y});
      const Box corner{box.x - thickness / 2, box.y - thickness / 2, thickness, thickness};
      if (x > 0 && differ(row[x], row[x - 1]))
        figure.canvas().fill({corner.x, corner.y, thickness, cell + thickness}, kPaper);
      if (differ(row[x], above[x]))
        figure.canvas().fill({corner.x, corner.y, cell + thickness, thickness}, kPaper);
    }
    above = std::move(row);
  }
}

/// The players' numbers on their sources. If that would crowd the picture, each player in the legend gets
/// one, since colours alone may not tell which is which.
void draw_pins(Figure& figure, const Territories& territories, int cell) {
  const double readable = std::max(8.0, figure.canvas().width() / 110.0);
  const double radius = std::max(readable, cell * 0.4);
  const auto pin = [&](const Source& source, std::int64_t along) {
    const Spot centre = centre_of(figure.box_of({source.x + along, source.y}));
    if (source.label <= 9) figure.canvas().disc(centre, 1.12 * radius, kInk);
    write_badge(figure.canvas(), std::to_string(source.label), centre, radius, kPaper);
  };
  const std::span<const Source> sources = territories.shown().game.sources;
  const bool roomy = cell >= 2 * readable && territories.players().back().label <= 99;
  if (roomy || territories.sources().count() <= kMostPins) {
    for (const Source& source : sources)
      for (std::int64_t along = 0; along < source.length; ++along) pin(source, along);
    return;
  }
  for (const Holder holder : territories.listed(kMostListed)) {
    const Label label = territories.player(holder).label;
    const Source& longest = *std::ranges::max_element(
        sources, {}, [label](const Source& source) { return source.label == label ? source.length : 0; });
    if (longest.label == label) pin(longest, longest.length / 2);
  }
}

}  // namespace

std::string territory_png(const PlayedGame& shown, int size) {
  const Territories territories(shown);
  const Scale scale = scale_for(territories.width(), territories.height(), size);
  Figure figure(territories.colours(true), scale, territories.description(), legend_of(territories));
  if (scale.cell >= kCellForBorders) draw_borders(figure, territories, scale.cell);
  if (!territories.players().empty()) draw_pins(figure, territories, scale.cell);
  return figure.png();
}

}  // namespace floodfront::render
