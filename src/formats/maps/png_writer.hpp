#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "formats/output.hpp"

namespace floodfront {

/// Streams a grey PNG to an Output, a row at a time from the top. The last row ends the image; committing
/// the Output is left to the caller.
class PngWriter {
 public:
  /// A pixel has 8 or 16 `bits`, the high byte first.
  PngWriter(Output& output, std::int64_t width, std::int64_t height, int bits);
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter();

  /// Throws Error unless `bytes` is exactly one row, and one is still missing.
  void write_row(std::span<const std::uint8_t> bytes);

 private:
  struct Encoder;
  std::unique_ptr<Encoder> encoder_;
  std::int64_t rows_left_;
};

}  // namespace floodfront
