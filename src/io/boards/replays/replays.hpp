// The replay formats, one source file each. Only the layout is read, so a file whose mouse events are
// cut off or damaged still gives its board.
#pragma once

#include <string_view>

#include "io/boards/layout.hpp"
#include "io/input.hpp"

namespace floodfront {

inline constexpr std::string_view kRmvMagic = "*rmv";
inline constexpr std::string_view kMvfBanner = "\x11Minesweeper Clone";

[[nodiscard]] Layout read_avf(ByteReader& bytes);
[[nodiscard]] Layout read_evf(ByteReader& bytes);
[[nodiscard]] Layout read_rmv(ByteReader& bytes);
[[nodiscard]] Layout read_mvf(ByteReader& bytes);

/// Whether `head`, the start of a text, has a line that only RAWVF would have.
[[nodiscard]] bool looks_like_rawvf(std::string_view head);
[[nodiscard]] Layout read_rawvf(Input& input);

}  // namespace floodfront
