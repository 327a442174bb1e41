#include "render/terminal/screen.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/text.hpp"

namespace floodfront::render {
namespace {

constexpr std::int64_t kMostScreens = 2;
constexpr std::int64_t kFewestRows = 4;

/// The nearest of xterm's 6x6x6 colours and 24 greys.
int indexed(Rgb colour) {
  constexpr std::array kLevels{0, 95, 135, 175, 215, 255};
  const auto square = [](int value) { return value * value; };
  int index = 0;
  int cube_error = 0;
  const int grey = std::clamp((colour.red + colour.green + colour.blue - 9) / 30, 0, 23);
  int grey_error = 0;
  for (const int channel : {colour.red, colour.green, colour.blue}) {
    const auto level =
        std::ranges::min_element(kLevels, {}, [=](int value) { return std::abs(value - channel); });
    index = 6 * index + static_cast<int>(level - kLevels.begin());
    cube_error += square(*level - channel);
    grey_error += square(8 + 10 * grey - channel);
  }
  return grey_error < cube_error ? 232 + grey : 16 + index;
}

std::size_t width_of(const ListItem& item) {
  return item.sample.size() + (item.sample.empty() ? 0 : 1) + item.text.size();
}

}  // namespace

bool Screen::holds(std::int64_t columns, std::int64_t rows) const {
  return columns <= terminal_.columns && rows <= kMostScreens * terminal_.rows;
}

std::string Screen::colour_code(Rgb colour) const {
  if (terminal_.colours == ColourDepth::kIndexed) return formatted("5;{}", indexed(colour));
  return formatted("2;{};{};{}", colour.red, colour.green, colour.blue);
}

void Screen::use_style(const std::string& style) {
  if (style != style_) text_ += style.empty() ? "\x1b[0m" : style;
  style_ = style;
}

void Screen::put(std::string_view text, Rgb background, Rgb foreground) {
  if (coloured()) use_style(formatted("\x1b[48;{};38;{}m", colour_code(background), colour_code(foreground)));
  text_ += text;
}

void Screen::put(std::string_view text) {
  use_style("");
  text_ += text;
}

void Screen::end_line() {
  use_style("");
  text_.erase(text_.find_last_not_of(' ') + 1);
  text_ += '\n';
}

void Screen::put_line(std::string_view text) {
  put(text);
  end_line();
}

void Screen::put_columns(std::span<const ListItem> items) {
  constexpr std::size_t kGap = 3;
  std::size_t pitch = kGap;
  for (const ListItem& item : items) pitch = std::max(pitch, width_of(item) + kGap);
  const std::size_t across = std::max<std::size_t>(1, (terminal_.columns + kGap) / pitch);
  for (std::size_t done = 0; const ListItem& item : items) {
    item.colour ? put(item.sample, *item.colour) : put(item.sample);
    put((item.sample.empty() ? "" : " ") + item.text + std::string(pitch - width_of(item), ' '));
    ++done;
    if (done % across == 0 || done == items.size()) end_line();
  }
}

CellsPerCharacter Screen::put_pixels(const ColourGrid& grid, std::int64_t rows) {
  const std::int64_t side =
      std::max(divided_up(grid.width, terminal_.columns), divided_up(grid.height, 2 * rows));
  const Canvas pixels = shrunk(grid, side);
  for (int y = 0; y < pixels.height(); y += 2) {
    for (int x = 0; x < pixels.width(); ++x) {
      if (y + 1 < pixels.height()) {
        put("▀", pixels.at(x, y + 1), pixels.at(x, y));
      } else {
        use_style(formatted("\x1b[38;{}m", colour_code(pixels.at(x, y))));
        text_ += "▀";
      }
    }
    end_line();
  }
  return {.width = side, .height = 2 * side};
}

CellsPerCharacter Screen::put_sketch(const ColourGrid& grid, const Sketch& sketch, std::int64_t rows) {
  CellsPerCharacter size;
  if (!holds(grid.width, grid.height)) {
    // A character is about twice as tall as it is wide.
    size.width = std::max(divided_up(grid.width, terminal_.columns), divided_up(grid.height, 2 * rows));
    size.height = 2 * size.width;
  }
  for (const std::string& line : sketch(size)) put_line(line);
  return size;
}

void Screen::put_scaled(const ColourGrid& grid, const Sketch& sketch, const Screen& below) {
  constexpr std::int64_t kOtherLines = 2;  // the scale, and the shell's prompt
  const std::int64_t used =
      std::ranges::count(text_, '\n') + std::ranges::count(below.text_, '\n') + kOtherLines;
  const std::int64_t rows = std::max(kFewestRows, terminal_.rows - used);
  const CellsPerCharacter size = coloured() ? put_pixels(grid, rows) : put_sketch(grid, sketch, rows);
  put_line(size.height == 1 ? "" : formatted("(a character is {}x{} cells)", size.width, size.height));
  text_ += below.text_;
}

}  // namespace floodfront::render
