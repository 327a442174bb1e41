// PTTACG strings, "b=SIZE&m=MINES", alone or as the query of a link.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "floodfront/error.hpp"
#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// Strings are written for boards of up to this many cells a side. Larger ones can be read.
inline constexpr std::int64_t kMaxPttacgSide = 256;

[[nodiscard]] constexpr bool fits_pttacg(std::int64_t width, std::int64_t height) {
  return width >= 1 && height >= 1 && width <= kMaxPttacgSide && height <= kMaxPttacgSide;
}

/// Such as "b=43&m=g20". Throws Error unless the board `fits_pttacg`.
[[nodiscard]] std::string pttacg_of(const Board& board);

/// Whether `word` has a size parameter `b` where a PTTACG string has it. It may still be damaged.
[[nodiscard]] bool looks_like_pttacg(std::string_view word);

/// The board in a string or a link. Throws Error, at `place`, if it is cut off or damaged.
[[nodiscard]] Board read_pttacg(std::string_view word, const Place& place = {});

}  // namespace floodfront
