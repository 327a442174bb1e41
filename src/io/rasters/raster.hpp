// What every reader of a map, a label image or costs produces: rows of numbers, from the top.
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

/// What a reader is asked for, where its format can hold more than one plane of whole numbers.
struct RasterRequest {
  TakeRow take{};

  /// If set, it gets the rows that may hold fractions, with NaN for NoData. Otherwise a fraction is an error.
  std::function<void(std::span<const double> row)> take_reals{};

  /// If set, it is filled in before the first row. Otherwise a stack is an error.
  StackShape* stack = nullptr;

  /// The NoData value stays an ordinary one if this names it by itself, and not only within a range.
  ValueSet free{};
};

/// Ends the message for a stack that was not asked for.
inline constexpr std::string_view kStacksAreForGrow = "; 'floodfront grow' takes stacks";

/// One for each cell, row by row.
using CostCells = std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<float>,
                               std::vector<double>>;

/// Its remedy is an argument, which the caller names after the cause.
struct NotAMask : Error {
  using Error::Error;
};

/// What one file gives to a game.
struct MapLayer {
  std::string file{};
  std::int64_t width = 0;
  std::int64_t height = 0;  ///< of all planes together
  std::optional<BitGrid> ground{};
  bool is_mask = false;  ///< its zeros are walls by the rule for masks, which may not be meant
  std::vector<Source> sources{};
  std::optional<CostCells> costs{};
  Placement placement{};
};

/// With Role::kMap the layer has ground, set where it is `free`. If no value is named as free, an image must
/// be a mask: 0 for walls and at most one other value. With Role::kSources it has sources. A drawing gives
/// both. With Role::kCosts it has costs, and ground where there is one. Throws Error with the place of the
/// first fault.
[[nodiscard]] MapLayer read_layer(Input& input, Format format, Role role, const ValueSet& free,
                                  const Warn& warn, bool may_be_stack = false);

/// Of the files beside `input` that give it NoData, a mask or a position, none of which is read.
void warn_of_sidecars(const Input& input, const Warn& warn);

// Each reader hands over at least one row, all of one width above 0, or throws Error.
void read_moving_ai(Input& input, const TakeRow& take);
void read_netpbm(Input& input, const TakeRow& take);
void read_npy(Input& input, const RasterRequest& request, const Warn& warn);
Placement read_tiff(Input& input, const RasterRequest& request, const Warn& warn);
void read_png(Input& input, Role role, const TakeRow& take, const Warn& warn);

/// With `take_ground`, the text is a drawing: its values are the players, and its ground has 1 for free.
void read_text_grid(Input& input, const RasterRequest& request, const TakeRow& take_ground, const Warn& warn);

}  // namespace floodfront
