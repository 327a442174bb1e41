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
constexpr int kBandRows = 256;
constexpr double kHeadlineDigits = 1.25;
constexpr Rgb kOutline = rgb(0xc9cdd3);

Box grown(Box box, int by) { return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by}; }

/// From one line of the legend to the next, and from a sample to its text.
int pitch_of(int digit) { return 14 * digit / 5; }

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

Figure::Figure(ColourGrid cells, Scale scale, std::string headline, std::vector<LegendEntry> legend)
    : cells_(std::move(cells)), scale_(scale), headline_(std::move(headline)), legend_(std::move(legend)) {
  grid_.width = static_cast<int>(divided_up(cells_.width, scale.block)) * scale.cell;
  grid_.height = static_cast<int>(divided_up(cells_.height, scale.block)) * scale.cell;

  digit_ = std::clamp(std::max(grid_.width, grid_.height) / 75, 10, 60);
  const int margin = 3 * digit_ / 2;
  const int sample = 2 * digit_;
  const int pitch = pitch_of(digit_);
  const auto entry_width = [&](const LegendEntry& entry) { return pitch + width_of(entry.text, digit_); };
  int width = std::max({grid_.width, kNarrowestText, width_of(headline_, kHeadlineDigits * digit_)});
  for (const LegendEntry& entry : legend_) width = std::max(width, entry_width(entry));

  const int headline_y = margin + grid_.height + 2 * digit_;
  headline_start_ = {margin + 1.0, headline_y + 0.0};
  Box next{margin, headline_y + 9 * digit_ / 5, sample, sample};
  for (const LegendEntry& entry : legend_) {
    if (next.x + entry_width(entry) > margin + width) next = {margin, next.y + pitch, sample, sample};
    samples_.push_back(next);
    next.x += entry_width(entry) + 2 * digit_;
  }

  grid_.x = margin + (width - grid_.width) / 2;
  grid_.y = margin;
  width_ = width + 2 * margin;
  height_ = next.y + sample + margin;
}

void Figure::draw(Canvas& band) const {
  band.fill(grown(grid_, 1), kOutline);
  for (int y = 0; y * scale_.cell < grid_.height; ++y) {
    Box box = box_of({0, y * scale_.block});
    if (!band.is_near(box, 0)) continue;
    for (const Rgb colour : shrunk_row(cells_, scale_.block, y)) {
      band.fill(box, colour);
      box.x += scale_.cell;
    }
  }
  write(band, headline_, headline_start_, kHeadlineDigits * digit_, kInk);
  for (std::size_t entry = 0; entry < legend_.size(); ++entry) {
    const Box box = samples_[entry];
    legend_[entry].draw(band, box);
    write(band, legend_[entry].text, {box.x + pitch_of(digit_) + 0.0, centre_of(box).y}, digit_,
          mixed(kInk, kPaper, 15));
  }
}

Box Figure::box_of(Point cell) const {
  return {grid_.x + static_cast<int>(cell.x / scale_.block) * scale_.cell,
          grid_.y + static_cast<int>(cell.y / scale_.block) * scale_.cell, scale_.cell, scale_.cell};
}

std::string Figure::png(const std::function<void(Canvas& band)>& draw_details) const {
  static_assert(sizeof(Rgb) == 3);
  Canvas band(0, 0, kPaper);
  const auto row = [&](int y) {
    if (y == band.bottom()) {
      band = Canvas(width_, std::min(kBandRows, height_ - y), kPaper, y);
      draw(band);
      draw_details(band);
    }
    return &band.at(0, y);
  };
  std::string bytes;
  encode_png(width_, height_, PngPixel::kRgb, row, [&](std::string_view more) { bytes += more; });
  return bytes;
}

}  // namespace floodfront::render
