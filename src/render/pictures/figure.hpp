// The layout that both games' pictures share: the grid, then a headline and a legend below it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "floodfront/grid.hpp"
#include "render/pictures/canvas.hpp"

namespace floodfront::render {

struct LegendEntry {
  /// Draws the entry's sample in a square.
  std::function<void(Canvas&, Box)> draw;
  std::string text;
};

/// An entry whose sample is a square of one colour.
[[nodiscard]] LegendEntry swatch(Rgb colour, std::string text);

[[nodiscard]] inline Spot centre_of(Box box) { return {box.x + box.width / 2.0, box.y + box.height / 2.0}; }

/// How a grid is fitted into a picture. At least one of the two is 1.
struct Scale {
  int cell = 1;            ///< pixels along a cell
  std::int64_t block = 1;  ///< cells along a pixel
};

/// Throws Error for a size out of range.
[[nodiscard]] Scale scale_for(std::int64_t width, std::int64_t height, int size);

class Figure {
 public:
  /// Lays everything out.
  Figure(ColourGrid cells, Scale scale, std::string headline, std::vector<LegendEntry> legend);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] Box box_of(Point cell) const;

  /// The picture is never held whole. It is drawn in bands, from the top: the cells' colours, the headline
  /// and the legend, and over them whatever `draw_details` has near that band.
  [[nodiscard]] std::string png(const std::function<void(Canvas& band)>& draw_details) const;

 private:
  void draw(Canvas& band) const;

  ColourGrid cells_;
  Scale scale_;
  std::string headline_;
  std::vector<LegendEntry> legend_;

  Box grid_;
  int digit_ = 0;  // the height of one, in which all but the grid is measured
  Spot headline_start_;
  std::vector<Box> samples_;  // of each legend entry
  int width_ = 0;
  int height_ = 0;
};

}  // namespace floodfront::render
