// What needs libpng, or the zlib that comes with it, in order to write.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace floodfront {

enum class PngPixel : std::uint8_t { kGrey8, kGrey16, kRgb };

/// Streams a PNG to `write`. `row` is asked for each y in turn, from the top, and its pixels need last only
/// until the next call. Grey is taken for labels, in the machine's byte order, and RGB for a picture.
void encode_png(std::int64_t width, std::int64_t height, PngPixel pixel,
                const std::function<const void*(std::int64_t y)>& row,
                const std::function<void(std::string_view bytes)>& write);

/// `bytes` as a zlib stream.
[[nodiscard]] std::string deflated(std::string_view bytes);

}  // namespace floodfront
