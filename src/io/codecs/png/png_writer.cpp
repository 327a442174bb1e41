#include <algorithm>
#include <new>
#include <vector>

#include "io/codecs/png/png_calls.hpp"
#include "io/rasters/cell_values.hpp"

namespace floodfront {
namespace {

// Streams a grey PNG from the top. A pixel has 8 or 16 bits, the high byte first.
class PngEncoder {
 public:
  explicit PngEncoder(Output& output) : output_(output), calls_(output.name(), "cannot write the PNG") {}
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;
  ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

  void write_header(std::int64_t width, std::int64_t height, int bits) {
    if (info_ == nullptr) throw std::bad_alloc();
    calls_.run(png_, [&] {
      png_set_write_fn(png_, &output_, write_bytes, [](png_structp) {});
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_IHDR(png_, info_, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), bits,
                   PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                   PNG_FILTER_TYPE_DEFAULT);
      // A row of regions mostly repeats the one above, so one filter and the quickest level do well.
      png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
      png_set_compression_level(png_, 1);
      png_write_info(png_, info_);
    });
  }

  void write_row(const void* pixels) {
    calls_.run(png_, [&] { png_write_row(png_, static_cast<png_const_bytep>(pixels)); });
  }

  void finish() {
    calls_.run(png_, [&] { png_write_end(png_, nullptr); });
  }

 private:
  static void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    PngCalls::call_back(png, [=] {
      static_cast<Output*>(png_get_io_ptr(png))->write({reinterpret_cast<const char*>(bytes), count});
    });
  }

  Output& output_;
  PngCalls calls_;
  png_structp png_ =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, &calls_, PngCalls::on_error, PngCalls::on_warning);
  png_infop info_ = png_create_info_struct(png_);
};

template <class Value>
void write_rows(PngEncoder& png, std::size_t width, std::span<const Value> values) {
  std::vector<std::uint16_t> wide(sizeof(Value) == 1 ? 0 : width);
  for (; !values.empty(); values = values.subspan(width)) {
    if constexpr (sizeof(Value) == 1) {
      png.write_row(values.data());
    } else {
      std::ranges::transform(values.first(width), wide.begin(), [](Value value) {
        const auto low_half = static_cast<std::uint16_t>(value);
        return static_cast<std::uint16_t>(low_half << 8 | low_half >> 8);
      });
      png.write_row(wide.data());
    }
  }
}

void check_largest(const Output& output, const CellValues& cells) {
  const std::int64_t most = cells.is_signed() ? kLargestPngRound : kLargestPngOwner;
  const std::int64_t largest =
      std::visit([](auto values) -> std::int64_t { return std::ranges::max(values); }, cells.values);
  if (largest > most)
    throw Error({.file = output.name()},
                formatted("a PNG holds {} up to {}, found {}; write .tif or .npy",
                          cells.is_signed() ? "rounds" : "players", with_commas(most), with_commas(largest)));
}

}  // namespace

void write_png(Output& output, const CellValues& cells) {
  const bool narrow = cells.value_bytes() == 1;
  if (!narrow) check_largest(output, cells);
  PngEncoder png(output);
  png.write_header(cells.width, cells.height, narrow ? 8 : 16);
  std::visit([&](auto values) { write_rows(png, static_cast<std::size_t>(cells.width), values); },
             cells.values);
  png.finish();
}

}  // namespace floodfront
