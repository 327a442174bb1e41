#include "render/pictures/canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace floodfront::render {
namespace {

double squared_distance(Spot spot, const Segment& segment) {
  const Spot along{segment.to.x - segment.from.x, segment.to.y - segment.from.y};
  const Spot away{spot.x - segment.from.x, spot.y - segment.from.y};
  const double length = along.x * along.x + along.y * along.y;
  const double part = length == 0 ? 0 : std::clamp((away.x * along.x + away.y * along.y) / length, 0.0, 1.0);
  const Spot gap{away.x - part * along.x, away.y - part * along.y};
  return gap.x * gap.x + gap.y * gap.y;
}

}  // namespace

Canvas::Canvas(int width, int height, Rgb background, int top)
    : width_(width), top_(top), bottom_(top + height), pixels_(index_of(0, bottom_), background) {}

void Canvas::fill(Box box, Rgb colour) {
  for (int y = std::max(box.y, top_); y < std::min(box.y + box.height, bottom_); ++y)
    for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, width_); ++x)
      pixels_[index_of(x, y)] = colour;
}

void Canvas::stroke(std::span<const Segment> segments, double thickness, Rgb colour) {
  const double reach = thickness / 2 + 0.5;
  Spot least{static_cast<double>(width_), static_cast<double>(bottom_)};
  Spot most;
  for (const auto& [from, to] : segments) {
    least = {std::min({least.x, from.x - reach, to.x - reach}),
             std::min({least.y, from.y - reach, to.y - reach})};
    most = {std::max({most.x, from.x + reach, to.x + reach}),
            std::max({most.y, from.y + reach, to.y + reach})};
  }
  for (int y = std::max(top_, static_cast<int>(least.y)); y < bottom_ && y < most.y; ++y) {
    for (int x = std::max(0, static_cast<int>(least.x)); x < width_ && x < most.x; ++x) {
      double nearest = reach * reach;
      for (const Segment& segment : segments)
        nearest = std::min(nearest, squared_distance({x + 0.5, y + 0.5}, segment));
      const double cover = std::min(1.0, reach - std::sqrt(nearest));
      pixels_[index_of(x, y)] = mixed(at(x, y), colour, static_cast<int>(100 * cover));
    }
  }
}

void Canvas::line(Spot from, Spot to, double thickness, Rgb colour) {
  stroke(std::array{Segment{from, to}}, thickness, colour);
}

void add_arc(std::vector<Segment>& segments, Spot centre, Spot radii, double from, double to) {
  constexpr double kDegreesPerPiece = 18;
  const int pieces = static_cast<int>(std::ceil(std::abs(to - from) / kDegreesPerPiece));
  const auto spot = [&](int piece) {
    const double angle = (from + (to - from) * piece / pieces) * std::numbers::pi / 180;
    return Spot{centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)};
  };
  for (int piece = 0; piece < pieces; ++piece) segments.push_back({spot(piece), spot(piece + 1)});
}

std::vector<Rgb> shrunk_row(const ColourGrid& grid, std::int64_t block, std::int64_t y) {
  struct Sum {
    std::int64_t red = 0, green = 0, blue = 0, cells = 0;
  };
  std::vector<Rgb> row(grid.width);
  std::vector<Sum> sums(divided_up(grid.width, block));
  for (std::int64_t line = y * block; line < std::min((y + 1) * block, grid.height); ++line) {
    grid.paint_row(line, row);
    std::int64_t x = 0;
    for (Sum& sum : sums)
      for (const std::int64_t end = std::min(x + block, grid.width); x < end; ++x)
        sum = {sum.red + row[x].red, sum.green + row[x].green, sum.blue + row[x].blue, sum.cells + 1};
  }
  row.resize(sums.size());
  std::ranges::transform(sums, row.begin(), [](const Sum& sum) {
    const auto mean = [&sum](std::int64_t total) { return static_cast<std::uint8_t>(total / sum.cells); };
    return Rgb{mean(sum.red), mean(sum.green), mean(sum.blue)};
  });
  return row;
}

Canvas shrunk(const ColourGrid& grid, std::int64_t block) {
  Canvas canvas(static_cast<int>(divided_up(grid.width, block)),
                static_cast<int>(divided_up(grid.height, block)), kPaper);
  for (int y = 0; y < canvas.height(); ++y)
    for (int x = 0; const Rgb colour : shrunk_row(grid, block, y)) canvas.fill({x++, y, 1, 1}, colour);
  return canvas;
}

}  // namespace floodfront::render
