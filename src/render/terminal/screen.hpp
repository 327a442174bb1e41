// What both games' terminal views share: coloured text, lists in columns, and scaling down.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/pictures/canvas.hpp"
#include "render/terminal/terminal.hpp"

namespace floodfront::render {

/// An item of a legend or a list: a sample, which may be empty, and ASCII text.
struct ListItem {
  std::string sample{};
  std::optional<Rgb> colour{};
  std::string text{};
};

/// The cells that one character stands for.
struct CellsPerCharacter {
  std::int64_t width = 1;
  std::int64_t height = 1;
};

/// A grid as lines of text, with one character for each block.
using Sketch = std::function<std::vector<std::string>(CellsPerCharacter)>;

class Screen {
 public:
  explicit Screen(const Terminal& terminal) : terminal_(terminal) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool coloured() const { return terminal_.colours != ColourDepth::kNone; }

  /// Whether a drawing of this many characters is shown as it is. Some scrolling beats scaling down.
  [[nodiscard]] bool holds(std::int64_t columns, std::int64_t rows) const;

  /// Colours are left out on a terminal without them.
  void put(std::string_view text, Rgb background, Rgb foreground);
  void put(std::string_view text, Rgb background) { put(text, background, ink_on(background)); }
  void put(std::string_view text);
  void end_line();
  void put_line(std::string_view text);

  /// In as many columns as fit, filled from left to right.
  void put_columns(std::span<const ListItem> items);

  /// Fills the window but for the room that `below` needs, and then puts that. With colour, it draws the
  /// grid's mean colours, two pixels a character; without, the sketch.
  void put_scaled(const ColourGrid& grid, const Sketch& sketch, const Screen& below);

 private:
  void use_style(const std::string& style);
  [[nodiscard]] std::string colour_code(Rgb colour) const;
  CellsPerCharacter put_pixels(const ColourGrid& grid, std::int64_t rows);
  CellsPerCharacter put_sketch(const ColourGrid& grid, const Sketch& sketch, std::int64_t rows);

  Terminal terminal_;
  std::string text_;
  std::string style_;
};

}  // namespace floodfront::render
