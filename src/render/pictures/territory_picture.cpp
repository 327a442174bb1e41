#include <algorithm>
#include <cmath>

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

/// `band` is what one band spans, or empty if there are none.
std::vector<LegendEntry> legend_of(const Territories& territories, const std::string& band) {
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
  if (!band.empty()) {
    const auto draw_bands = [](Canvas& canvas, Box box) {
      canvas.fill(box, kMainColours[0]);
      for (const int stripe : {1, 3})
        canvas.fill({box.x + stripe * box.width / 5, box.y, box.width / 5, box.height},
                    in_light_band(kMainColours[0]));
    };
    legend.push_back({draw_bands, "bands of " + band});
  }
  return legend;
}

/// Lines between players, which keep them apart where colour does not, as in print.
void draw_borders(Canvas& band, const Figure& figure, const Territories& territories, int cell) {
  const int thickness = std::max(1, cell / 10);
  const auto differ = [](Holder one, Holder other) {
    return one != other && std::min(one, other) >= kContested;
  };
  for (std::int64_t y = 0; y < territories.height(); ++y) {
    if (!band.is_near(figure.box_of({0, y}), thickness)) continue;
    const std::vector<Holder> row = territories.row(y);
    const std::vector<Holder> above = y > 0 ? territories.row(y - 1) : row;
    for (std::int64_t x = 0; x < territories.width(); ++x) {
      const Box box = figure.box_of({x, y});
      const Box corner{box.x - thickness / 2, box.y - thickness / 2, thickness, thickness};
      if (x > 0 && differ(row[x], row[x - 1]))
        band.fill({corner.x, corner.y, thickness, cell + thickness}, kPaper);
      if (differ(row[x], above[x])) band.fill({corner.x, corner.y, cell + thickness, thickness}, kPaper);
    }
  }
}

/// A player's number on one of its sources.
struct Pin {
  Label label;
  Point cell;
};

/// One for each source. If that would crowd the picture, each player in the legend gets one, since colours
/// alone may not tell which is which.
std::vector<Pin> pins_of(const Territories& territories, bool large_cells) {
  if (territories.players().empty() || territories.shown().game.sources.empty()) return {};
  std::vector<Pin> pins;
  const std::span<const Source> sources = territories.shown().game.sources;
  const bool roomy = large_cells && territories.players().back().label <= 99;
  if (roomy || territories.sources().count() <= kMostPins) {
    for (const Source& source : sources)
      for (std::int64_t along = 0; along < source.length; ++along)
        pins.push_back({source.label, {source.x + along, source.y}});
    return pins;
  }
  for (const Holder holder : territories.listed(kMostListed)) {
    const Label label = territories.player(holder).label;
    const Source& longest = *std::ranges::max_element(
        sources, {}, [label](const Source& source) { return source.label == label ? source.length : 0; });
    if (longest.label == label) pins.push_back({label, {longest.x + longest.length / 2, longest.y}});
  }
  return pins;
}

void draw_pin(Canvas& band, Box box, Label label, double radius) {
  if (!band.is_near(box, 2 * radius)) return;
  if (label <= 9) band.disc(centre_of(box), 1.12 * radius, kInk);
  write_badge(band, std::to_string(label), centre_of(box), radius, kPaper);
}

std::string png_of(const Territories& territories, std::string headline, const std::string& band_span,
                   int size) {
  const Scale scale = scale_for(territories.width(), territories.height(), size);
  const Figure figure(territories.colours(true), scale, std::move(headline),
                      legend_of(territories, band_span));
  const double readable = std::max(8.0, figure.width() / 110.0);
  const double radius = std::max(readable, scale.cell * 0.4);
  const std::vector<Pin> pins = pins_of(territories, scale.cell >= 2 * readable);
  return figure.png([&](Canvas& band) {
    if (scale.cell >= kCellForBorders) draw_borders(band, figure, territories, scale.cell);
    for (const Pin& pin : pins) draw_pin(band, figure.box_of(pin.cell), pin.label, radius);
  });
}

}  // namespace

std::string territory_png(const PlayedGame& shown, int size) {
  const Territories territories(shown);
  const std::int64_t band = territories.rounds_per_band();
  return png_of(territories, territories.description(),
                territories.last_round() > band ? counted(band, "round") : "", size);
}

std::string plane_png(const GrownPlane& shown, int size) {
  const PlayedGame played = as_played(shown);
  DistanceBands bands = bands_of(shown);
  const Territories territories(played, std::move(bands.light));
  std::string band;
  if (bands.width >= 1) {
    band = bands.width < 1e18 ? with_commas(std::llround(bands.width)) : formatted("{:g}", bands.width);
  } else if (bands.width > 0) {
    band = formatted("{:.{}f}", bands.width, static_cast<int>(std::ceil(-std::log10(bands.width) - 0.01)));
  }
  if (!band.empty() && !shown.unit.empty()) band += " " + shown.unit;
  return png_of(territories, territories.description() + (shown.caption.empty() ? "" : ", " + shown.caption),
                band, size);
}

}  // namespace floodfront::render
