// From the bytes of one row of an image to its values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/bits.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {

enum class SampleKind { kUnsigned, kSigned, kFloat };

struct SampleLayout {
  SampleKind kind = SampleKind::kUnsigned;
  int bits = 8;
  bool big_endian = false;
  bool rgb = false;    ///< three samples a pixel, which must be equal
  bool alpha = false;  ///< one more sample follows, which is 0 where there is no value
  std::optional<double> no_data{};
  std::int64_t no_data_becomes = kNoData;

  [[nodiscard]] int channels() const { return (rgb ? 3 : 1) + (alpha ? 1 : 0); }

  /// Samples that are no whole number of bytes are packed from the highest bit down.
  [[nodiscard]] std::int64_t row_bytes(std::int64_t width) const {
    return (width * channels() * bits + 7) / 8;
  }
};

/// Columns [first, end) of a row.
struct Columns {
  std::int64_t first = 0;
  std::int64_t end = 0;
};

/// Decodes the rows of one image, in order. It takes no memory until the first row has arrived.
class RowDecoder {
 public:
  /// Throws Error for a kind of sample that is not read.
  /// Messages name a cell by the `stack`.
  RowDecoder(std::string file, const SampleLayout& layout, std::int64_t width, const StackShape& stack = {});

  /// `bytes` need not be aligned. Where the layout has a NoData value, `gaps` have that value.
  /// Throws Error for a colour, a fraction or a number past 63 bits.
  [[nodiscard]] RasterRow decode(const void* bytes, std::span<const Columns> gaps = {});

  /// The same, into the request, which may take fractions.
  void hand_over(const RasterRequest& request, const void* bytes, std::span<const Columns> gaps = {});

 private:
  const std::uint8_t* native_samples(const std::uint8_t* bytes);
  void widen_any(const std::uint8_t* samples);
  template <class Sample, class Value = std::int64_t>
  void widen(const std::uint8_t* samples);
  [[noreturn]] void refuse(std::size_t x, std::string_view expected, const std::string& found) const;

  std::string file_;
  SampleLayout layout_;
  std::size_t width_;
  StackShape stack_;
  std::int64_t y_ = -1;
  std::vector<std::uint16_t> native_;
  std::vector<std::int64_t> values_;
  std::vector<double> reals_;
};

}  // namespace floodfront
