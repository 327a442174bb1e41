#include "render/pictures/figure.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "floodfront/error.hpp"
#include "io/codecs/png_encoder.hpp"
#include "render/pictures/lettering.hpp"
#include "render/pictures/picture.hpp"

namespace floodfront::render {
namespace {

constexpr int kLargestCell = 64;
constexpr int kNarrowestText = 340;
constexpr Rgb kOutline = rgb(0xc9cdd3);

Box grown(Box box, int by) { return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by}; }

int width_of(const std::string& text, double height) {
  return static_cast<int>(std::ceil(text_width(text, height)));
}

}  // namespace

LegendEntry swatch(Rgb colour, std::string text) {
  const auto draw = [colour](Canvas& canvas, Box box) {
    canvas.fill(box, mixed(colour, kInk, 20));
    canvas.fill(grown(box, -1), colour);
  };
  return {draw, std::move(text)};
}

Scale scale_for(std::int64_t width, std::int64_t height, int size) {
  if (size < kMinPictureSize || size > kMaxPictureSize)
    throw Error(
        formatted("expected a size from {} to {} pixels, found {}", kMinPictureSize, kMaxPictureSize, size));
  const std::int64_t side = std::max(width, height);
  return {static_cast<int>(std::clamp<std::int64_t>(size / side, 1, kLargestCell)), divided_up(side, size)};
}

Figure::Figure(const ColourGrid& grid, Scale scale, const std::string& headline,
               const std::vector<LegendEntry>& legend)
    : scale_(scale) {
  const Canvas cells = shrunk(grid, scale.block);
  grid_ = {0, 0, cells.width() * scale.cell, cells.height() * scale.cell};

  // Everything else is measured in the height of a digit, which follows the grid's size.
  const int digit = std::clamp(std::max(grid_.width, grid_.height) / 75, 10, 60);
  const int margin = 3 * digit / 2;
  const int sample = 2 * digit;
  const int pitch = 14 * digit / 5;
  const double headline_height = 1.25 * digit;
  const auto entry_width = [&](const LegendEntry& entry) { return pitch + width_of(entry.text, digit); };
  int width = std::max({grid_.width, kNarrowestText, width_of(headline, headline_height)});
  for (const LegendEntry& entry : legend) width = std::max(width, entry_width(entry));

  const int headline_y = margin + grid_.height + 2 * digit;
  std::vector<Box> samples;
  Box next{margin, headline_y + 9 * digit / 5, sample, sample};
  for (const LegendEntry& entry : legend) {
    if (next.x + entry_width(entry) > margin + width) next = {margin, next.y + pitch, sample, sample};
    samples.push_back(next);
    next.x += entry_width(entry) + 2 * digit;
  }

  grid_.x = margin + (width - grid_.width) / 2;
  grid_.y = margin;
  canvas_ = Canvas(width + 2 * margin, next.y + sample + margin, kPaper);
  canvas_.fill(grown(grid_, 1), kOutline);
  for (int y = 0; y < cells.height(); ++y)
    for (int x = 0; x < cells.width(); ++x)
      canvas_.fill({grid_.x + x * scale.cell, grid_.y + y * scale.cell, scale.cell, scale.cell},
                   cells.at(x, y));
  write(canvas_, headline, {margin + 1.0, headline_y + 0.0}, headline_height, kInk);
  for (std::size_t entry = 0; entry < legend.size(); ++entry) {
    const Box box = samples[entry];
    legend[entry].draw(canvas_, box);
    write(canvas_, legend[entry].text, {box.x + pitch + 0.0, centre_of(box).y}, digit,
          mixed(kInk, kPaper, 15));
  }
}

Box Figure::box_of(Point cell) const {
  return {grid_.x + static_cast<int>(cell.x / scale_.block) * scale_.cell,
          grid_.y + static_cast<int>(cell.y / scale_.block) * scale_.cell, scale_.cell, scale_.cell};
}

std::string Figure::png() const {
  static_assert(sizeof(Rgb) == 3);
  std::string bytes;
  const auto row = [&](std::int64_t y) { return &canvas_.pixels()[y * canvas_.width()]; };
  encode_png(canvas_.width(), canvas_.height(), PngPixel::kRgb, row, [&](auto more) { bytes += more; });
  return bytes;
}

}  // namespace floodfront::render
