#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace floodfront::render {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  friend bool operator==(const Rgb&, const Rgb&) = default;
};

constexpr Rgb rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// `base` with `percent` of `tint` in it.
constexpr Rgb mixed(Rgb base, Rgb tint, int percent) {
  const auto mix = [percent](int from, int to) {
    return static_cast<std::uint8_t>((from * (100 - percent) + to * percent + 50) / 100);
  };
  return {mix(base.red, tint.red), mix(base.green, tint.green), mix(base.blue, tint.blue)};
}

inline constexpr Rgb kPaper = rgb(0xffffff);
inline constexpr Rgb kInk = rgb(0x1b2330);

/// Whichever of the two reads better on `background`.
constexpr Rgb ink_on(Rgb background) {
  return 3 * background.red + 6 * background.green + background.blue > 1250 ? kInk : kPaper;
}

inline constexpr Rgb kWallColour = rgb(0x2b323d);
inline constexpr Rgb kFreeColour = rgb(0xf4f2ec);
inline constexpr Rgb kContestedColour = rgb(0xa0a0a0);

/// Started from Okabe and Ito's palette, then moved until any two of these and the three above are at
/// least 22 apart in CIELAB, also under simulated protanopia, deuteranopia and tritanopia.
inline constexpr std::array kMainColours{rgb(0x2e77d1), rgb(0xf2a01c), rgb(0x20b16a),
                                         rgb(0xcf502a), rgb(0x8be0fd), rgb(0xf2d571),
                                         rgb(0xb47cba), rgb(0x4a2cb5), rgb(0x913937)};

/// After the main colours come as many spare shades, for players whose neighbours use up the main ones.
inline constexpr std::size_t kPlayerColours = 2 * kMainColours.size();

constexpr Rgb player_colour(std::size_t index) {
  const Rgb main = kMainColours[index % kMainColours.size()];
  if (index < kMainColours.size()) return main;
  return ink_on(main) == kInk ? mixed(main, kInk, 35) : mixed(main, kPaper, 45);
}

}  // namespace floodfront::render
