// What every reader of a map or a label image produces: rows of whole numbers, from the top.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "io/input.hpp"
#include "io/rasters/georeference.hpp"
#include "io/rasters/value_set.hpp"

namespace floodfront {

/// A cell without a value: NoData in a GeoTIFF, or a transparent pixel.
inline constexpr std::int64_t kNoData = std::numeric_limits<std::int64_t>::min();

/// The two common types stay narrow, for speed. A row holds only until the next is read.
using RasterRow = std::variant<std::span<const std::uint8_t>, std::span<const std::uint16_t>,
                               std::span<const std::int64_t>>;

using TakeRow = std::function<void(const RasterRow& row)>;

// Two faults whose remedy is an argument, which each caller names in its own terms after the cause.
struct NotAMask : Error {
  using Error::Error;
};
struct JudgeInputAsGrid : Error {
  using Error::Error;
};

/// What a raster is read for.
enum class RasterUse { kMap, kLabels };

// Each reader hands over at least one row, all of one width above 0, or throws Error.
void read_moving_ai(Input& input, const TakeRow& take);
void read_netpbm(Input& input, const TakeRow& take);
void read_npy(Input& input, const TakeRow& take);
void read_png(Input& input, RasterUse use, const TakeRow& take, const Warn& warn = {});

/// The NoData value stays an ordinary one if `free` names it by itself, and not only within a range.
Placement read_tiff(Input& input, const ValueSet& free, const TakeRow& take, const Warn& warn = {});

/// Throws Error if a declared size is empty or past the limits of a grid.
void check_raster_size(std::int64_t width, std::int64_t height, const Place& place);

/// Throws the Error for a file that ends at byte `end`, where `missing` should still have come.
[[noreturn]] void refuse_cut_off(const Input& input, std::int64_t end, std::string_view missing);

/// For formats that are not read front to back: replaces a pipe by a copy in memory of what is left of it.
void make_seekable(Input& input);

}  // namespace floodfront
