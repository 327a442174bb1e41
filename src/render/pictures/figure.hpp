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
  /// Lays everything out, and draws the cells' colours, the headline and the legend.
  Figure(const ColourGrid& grid, Scale scale, const std::string& headline,
         const std::vector<LegendEntry>& legend);

  [[nodiscard]] Canvas& canvas() { return canvas_; }
  [[nodiscard]] Box box_of(Point cell) const;
  [[nodiscard]] std::string png() const;

 private:
  Scale scale_;
  Box grid_;
  Canvas canvas_{0, 0, kPaper};
};

}  // namespace floodfront::render
