// Expansion games in the judges' characters.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "floodfront/expansion.hpp"

namespace floodfront {

/// Row `y` and a line feed: a digit for an owner, `#` for a wall, `=` for a contested cell and `.` for
/// a free one. `owners` is that row's, none above 9; `contested` may be null.
[[nodiscard]] std::string owners_row_text(const BitGrid& ground, std::int64_t y,
                                          std::span<const std::uint8_t> owners,
                                          const BitGrid* contested = nullptr);

}  // namespace floodfront
