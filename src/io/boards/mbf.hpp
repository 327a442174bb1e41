// MBF, also called ABF: a board's size and its list of mines, as bytes or as their hex digits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/boards/layout.hpp"
#include "io/input.hpp"

namespace floodfront {

inline constexpr std::int64_t kMaxMbfSide = 255;

/// The bytes of an MBF file. Throws Error for an empty board or one past kMaxMbfSide.
[[nodiscard]] std::string mbf_of(const Board& board);

[[nodiscard]] Layout read_binary_mbf(ByteReader& bytes);

/// Whether `head`, the start of a text, is MBF in hex rather than a grid of digits.
[[nodiscard]] bool looks_like_hex_mbf(std::string_view head);

[[nodiscard]] Layout read_hex_mbf(Input& input);

}  // namespace floodfront
