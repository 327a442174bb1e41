// Grids as text: drawn with `.`, `#` and digits, or as rows of numbers.
#pragma once

#include "io/rasters/raster.hpp"

namespace floodfront {

enum class TextKind {
  kDrawing,  ///< `#` is a wall, `.` and `=` are free, and a number is a player's cell
  kNumbers,  ///< the values of an image, between separators or one digit each
  kPoints,   ///< no grid but a table of sources, which only RasterUse::kLabels can give
};

struct TextLayout {
  TextKind kind = TextKind::kDrawing;
  bool separated = false;  ///< whether blanks, commas or semicolons stand between the cells
};

/// Tells from the first megabyte, and leaves the input where it was. Throws Error for the judges' input.
[[nodiscard]] TextLayout text_layout_of(Input& input, RasterUse use);

/// Hands each row's numbers to `take_values`. Of a drawing, those are the players, and `take_ground` gets
/// 1 for free and 0 for wall.
void read_text_grid(Input& input, TextLayout layout, const TakeRow& take_values, const TakeRow& take_ground,
                    const Warn& warn = {});

}  // namespace floodfront
