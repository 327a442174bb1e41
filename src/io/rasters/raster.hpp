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
#include <vector>

#include "floodfront/expansion.hpp"
#include "io/rasters/georeference.hpp"
#include "io/recognise.hpp"

namespace floodfront {

/// The values from `least` to `most`, both included.
struct ValueRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// The values of a map that are free.
using ValueSet = std::vector<ValueRange>;

/// Reads a list such as "0", "250-255" or "-5--1,7". Throws Error for anything else.
[[nodiscard]] ValueSet parse_value_set(std::string_view text);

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

/// What one file gives to a game.
struct MapLayer {
  std::string file{};
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::optional<BitGrid> ground{};
  bool is_mask = false;  ///< its zeros are walls by the rule for masks, which may not be meant
  std::vector<Source> sources{};
  Placement placement{};
};

/// With Role::kMap the layer has ground, set where it is `free`. If no value is named as free, an image must
/// be a mask: 0 for walls and at most one other value. With Role::kSources it has sources. A drawing gives
/// both. Throws Error with the place of the first fault.
[[nodiscard]] MapLayer read_layer(Input& input, Format format, Role role, const ValueSet& free,
                                  const Warn& warn);

/// Of the files beside `input` that give it NoData, a mask or a position, none of which is read.
void warn_of_sidecars(const Input& input, const Warn& warn);

// Each reader hands over at least one row, all of one width above 0, or throws Error.
void read_moving_ai(Input& input, const TakeRow& take);
void read_netpbm(Input& input, const TakeRow& take);
void read_npy(Input& input, const TakeRow& take);
void read_png(Input& input, Role role, const TakeRow& take, const Warn& warn);

/// With `take_ground`, the text is a drawing: its values are the players, and its ground has 1 for free.
void read_text_grid(Input& input, const TakeRow& take_values, const TakeRow& take_ground, const Warn& warn);

/// The NoData value stays an ordinary one if `free` names it by itself, and not only within a range.
Placement read_tiff(Input& input, const ValueSet& free, const TakeRow& take, const Warn& warn);

}  // namespace floodfront
