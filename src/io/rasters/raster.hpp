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

#include "io/rasters/georeference.hpp"
#include "io/rasters/value_set.hpp"
#include "io/recognise.hpp"

namespace floodfront {

/// A cell without a value: NoData in a GeoTIFF, or a transparent pixel.
inline constexpr std::int64_t kNoData = std::numeric_limits<std::int64_t>::min();

/// The two common types stay narrow, for speed. A row holds only until the next is read.
using RasterRow = std::variant<std::span<const std::uint8_t>, std::span<const std::uint16_t>,
                               std::span<const std::int64_t>>;

using TakeRow = std::function<void(const RasterRow& row)>;

/// Its remedy is an argument, which the caller names after the cause.
struct NotAMask : Error {
  using Error::Error;
};

// Each reader hands over at least one row, all of one width above 0, or throws Error.
void read_moving_ai(Input& input, const TakeRow& take);
void read_netpbm(Input& input, const TakeRow& take);
void read_npy(Input& input, const TakeRow& take);
void read_png(Input& input, Role role, const TakeRow& take, const Warn& warn);

/// With `take_ground`, the text is a drawing: its values are the players, and its ground has 1 for free.
void read_text_grid(Input& input, const TakeRow& take_values, const TakeRow& take_ground, const Warn& warn);

/// The NoData value stays an ordinary one if `free` names it by itself, and not only within a range.
Placement read_tiff(Input& input, const ValueSet& free, const TakeRow& take, const Warn& warn);

/// Throws the Error for a file that ends at byte `end`, where `missing` should still have come.
[[noreturn]] void refuse_cut_off(const Input& input, std::int64_t end, std::string_view missing);

/// For formats that are not read front to back: replaces a pipe by a copy in memory of what is left of it.
void make_seekable(Input& input);

}  // namespace floodfront
