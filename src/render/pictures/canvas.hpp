#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "render/colours.hpp"

namespace floodfront::render {

/// A position in pixels. The centre of the top left pixel is (0.5, 0.5).
struct Spot {
  double x = 0;
  double y = 0;
};

struct Segment {
  Spot from;
  Spot to;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// An RGB image to draw on, or a band of one. Whatever falls outside it is left out.
class Canvas {
 public:
  /// Holds `height` rows of the image, from row `top` on. Positions are those of the whole image.
  Canvas(int width, int height, Rgb background, int top = 0);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return bottom_ - top_; }
  [[nodiscard]] int top() const { return top_; }
  [[nodiscard]] int bottom() const { return bottom_; }
  [[nodiscard]] const Rgb& at(int x, int y) const { return pixels_[index_of(x, y)]; }

  /// Whether any row within `reach` of the box is held.
  [[nodiscard]] bool is_near(Box box, double reach) const {
    return box.y - reach < bottom_ && box.y + box.height + reach > top_;
  }

  void fill(Box box, Rgb colour);

  /// Smooth lines with round ends, drawn as one shape.
  void stroke(std::span<const Segment> segments, double thickness, Rgb colour);
  void line(Spot from, Spot to, double thickness, Rgb colour);
  void disc(Spot centre, double radius, Rgb colour) { line(centre, centre, 2 * radius, colour); }

 private:
  [[nodiscard]] std::size_t index_of(int x, int y) const {
    return static_cast<std::size_t>(y - top_) * width_ + x;
  }

  int width_;
  int top_;
  int bottom_;
  std::vector<Rgb> pixels_;
};

/// Appends part of an ellipse. Angles are in degrees, clockwise from the right.
void add_arc(std::vector<Segment>& segments, Spot centre, Spot radii, double from, double to);

/// A grid whose colours are worked out a row at a time, so that a huge one is never held whole.
struct ColourGrid {
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::function<void(std::int64_t y, std::span<Rgb> row)> paint_row;
};

constexpr std::int64_t divided_up(std::int64_t count, std::int64_t by) { return (count + by - 1) / by; }

/// One pixel, of their mean colour, for each square of `block` by `block` cells: row `y` of those.
[[nodiscard]] std::vector<Rgb> shrunk_row(const ColourGrid& grid, std::int64_t block, std::int64_t y);

/// All those rows.
[[nodiscard]] Canvas shrunk(const ColourGrid& grid, std::int64_t block);

}  // namespace floodfront::render
