#include "render/pictures/lettering.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace floodfront::render {
namespace {

// A digit is 100 units tall, with y = 0 at its top; lower-case letters start at 30. In `strokes`,
// "M x y" moves the pen, "L x y" draws a line, and "A x y rx ry from to" is an arc around (x, y).
struct Glyph {
  char letter;
  int width;
  const char* strokes;
};

constexpr double kUnitsTall = 100;
constexpr double kSpacing = 27;
constexpr double kPenWidth = 15;

constexpr Glyph kSpace{' ', 20, ""};
constexpr auto kGlyphs = std::to_array<Glyph>({
    {'0', 56, "A28 32 28 32 180 360 M56 32 L56 68 A28 68 28 32 0 180 M0 68 L0 32"},
    {'1', 36, "M0 20 L26 0 L26 100"},
    {'2', 56, "A28 26 26 26 195 400 M48 43 L1 100 L56 100"},
    {'3', 56, "A27 24 25 24 205 450 A27 74 28 26 270 515"},
    {'4', 60, "M46 100 L46 0 L0 72 L60 72"},
    {'5', 56, "M51 0 L10 0 L6 46 A26 68 30 32 228 510"},
    {'6', 58, "A29 70 29 30 0 360 M38 0 L4 55"},
    {'7', 54, "M0 0 L54 0 L16 100"},
    {'8', 56, "A28 23 24 23 0 360 A28 73 28 27 0 360"},
    {'9', 58, "A29 30 29 30 0 360 M20 100 L54 45"},
    {'a', 60, "A30 65 30 35 0 360 M60 30 L60 100"},
    {'b', 60, "A30 65 30 35 0 360 M0 0 L0 100"},
    {'c', 52, "A31 65 31 35 48 312"},
    {'d', 60, "A30 65 30 35 0 360 M60 0 L60 100"},
    {'e', 60, "A30 65 30 35 42 355 M2 63 L60 63"},
    {'f', 34, "M10 100 L10 20 A30 20 20 20 180 290 M-4 32 L32 32"},
    {'g', 60, "A30 64 30 34 0 360 M60 30 L60 104 A31 104 29 27 0 150"},
    {'h', 54, "M0 0 L0 100 A27 57 27 27 180 360 M54 57 L54 100"},
    {'i', 2, "M1 32 L1 100 M1 2 L1 4"},
    {'j', 14, "M14 32 L14 112 A-4 112 18 18 0 90 M14 2 L14 4"},
    {'k', 48, "M0 0 L0 100 M44 30 L0 72 M17 58 L48 100"},
    {'l', 2, "M1 0 L1 100"},
    {'m', 88, "M0 30 L0 100 A22 53 22 23 180 360 M44 53 L44 100 A66 53 22 23 180 360 M88 53 L88 100"},
    {'n', 54, "M0 30 L0 100 A27 57 27 27 180 360 M54 57 L54 100"},
    {'o', 62, "A31 65 31 35 0 360"},
    {'p', 60, "A30 65 30 35 0 360 M0 30 L0 130"},
    {'q', 60, "A30 65 30 35 0 360 M60 30 L60 130"},
    {'r', 30, "M0 30 L0 100 A28 60 28 30 180 280"},
    {'s', 46, "A23 47 21 17 90 335 A23 82 23 18 270 520"},
    {'t', 36, "M10 8 L10 82 A28 82 18 18 70 180 M-4 32 L34 32"},
    {'u', 54, "M0 30 L0 73 A27 73 27 27 0 180 M54 30 L54 100"},
    {'v', 54, "M0 30 L27 100 L54 30"},
    {'w', 88, "M0 30 L21 100 L44 36 L67 100 L88 30"},
    {'x', 50, "M0 30 L50 100 M50 30 L0 100"},
    {'y', 54, "M0 30 L28 98 M54 30 L15 130"},
    {'z', 48, "M0 30 L48 30 L0 100 L48 100"},
    {'B', 60, "M30 0 L0 0 L0 100 L33 100 A30 23 24 23 270 450 M0 46 L33 46 A33 73 27 27 270 450"},
    {'V', 68, "M0 0 L34 100 L68 0"},
    {'.', 2, "M1 98 L1 100"},
    {',', 6, "M6 94 L0 116"},
    {':', 2, "M1 98 L1 100 M1 42 L1 44"},
    {';', 6, "M6 94 L0 116 M5 42 L5 44"},
    {'+', 54, "M0 56 L54 56 M27 29 L27 83"},
});

const Glyph& glyph_of(char letter) {
  const auto found = std::ranges::find(kGlyphs, letter, &Glyph::letter);
  return found == kGlyphs.end() ? kSpace : *found;
}

std::vector<Segment> segments_of(const Glyph& glyph, Spot corner, double unit) {
  const char* at = glyph.strokes;
  const auto number = [&at] {
    char* end = nullptr;
    const auto value = static_cast<double>(std::strtol(at, &end, 10));
    at = end;
    return value;
  };
  const auto spot = [&](Spot origin) { return Spot{origin.x + unit * number(), origin.y + unit * number()}; };
  std::vector<Segment> segments;
  for (Spot pen; *at != '\0';) {
    const char command = *at++;
    if (command == ' ') continue;
    const Spot target = spot(corner);
    if (command == 'L') segments.push_back({pen, target});
    if (command == 'A') {
      const Spot radii = spot({});
      const double from = number();
      add_arc(segments, target, radii, from, number());
    }
    pen = target;
  }
  return segments;
}

}  // namespace

double text_width(std::string_view text, double height) {
  double units = -kSpacing;
  for (const char letter : text) units += glyph_of(letter).width + kSpacing;
  return units * height / kUnitsTall;
}

void write(Canvas& canvas, std::string_view text, Spot start, double height, Rgb colour) {
  const double unit = height / kUnitsTall;
  Spot corner{start.x, start.y - height / 2};
  for (const char letter : text) {
    const Glyph& glyph = glyph_of(letter);
    canvas.stroke(segments_of(glyph, corner, unit), std::max(1.15, kPenWidth * unit), colour);
    corner.x += (glyph.width + kSpacing) * unit;
  }
}

void write_centred(Canvas& canvas, std::string_view text, Spot centre, double height, Rgb colour) {
  write(canvas, text, {centre.x - text_width(text, height) / 2, centre.y}, height, colour);
}

void write_badge(Canvas& canvas, std::string_view text, Spot centre, double radius, Rgb colour) {
  const double stretch = std::max(0.0, text_width(text, radius) / 2 - 0.55 * radius);
  canvas.line({centre.x - stretch, centre.y}, {centre.x + stretch, centre.y}, 2 * radius, colour);
  write_centred(canvas, text, centre, radius, ink_on(colour));
}

}  // namespace floodfront::render
