// Text in pictures, from strokes, so that they need no font on the machine and look the same everywhere.
// It has the digits, the lower-case letters, "BV" and ",:;+"; anything else is a space.
#pragma once

#include <string_view>

#include "render/pictures/canvas.hpp"

namespace floodfront::render {

/// `height` is that of a digit, in pixels.
[[nodiscard]] double text_width(std::string_view text, double height);

/// `start` is at the text's left end, half a digit above the baseline.
void write(Canvas& canvas, std::string_view text, Spot start, double height, Rgb colour);

void write_centred(Canvas& canvas, std::string_view text, Spot centre, double height, Rgb colour);

/// Text on a rounded patch of `colour`, which is a disc for one digit.
void write_badge(Canvas& canvas, std::string_view text, Spot centre, double radius, Rgb colour);

}  // namespace floodfront::render
