#include "formats/maps/png_writer.hpp"

#include <new>

#include "formats/maps/png_calls.hpp"

namespace floodfront {
namespace {

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  PngCalls::call_back(png, [=] {
    static_cast<Output*>(png_get_io_ptr(png))->write({reinterpret_cast<const char*>(bytes), count});
  });
}

}  // namespace

struct PngWriter::Encoder {
  explicit Encoder(const Output& output) : calls(output.name(), "cannot write the PNG") {}
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() { png_destroy_write_struct(&png, &info); }

  PngCalls calls;
  png_structp png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, &calls, PngCalls::on_error, PngCalls::on_warning);
  png_infop info = png_create_info_struct(png);
};

PngWriter::PngWriter(Output& output, std::int64_t width, std::int64_t height, int bits)
    : encoder_(std::make_unique<Encoder>(output)), rows_left_(height) {
  png_structp png = encoder_->png;
  png_infop info = encoder_->info;
  if (info == nullptr) throw std::bad_alloc();
  if (width < 1 || height < 1 || width > PNG_UINT_31_MAX || height > PNG_UINT_31_MAX)
    throw Error({.file = output.name()}, formatted("a PNG cannot hold {}x{} pixels", width, height));
  encoder_->calls.run(png, [&] {
    png_set_write_fn(png, &output, write_bytes, [](png_structp) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, static_cast<png_uint_32>(width), static_cast<png_uint_32>(height), bits,
                 PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    // A row of regions mostly repeats the one above, so one filter and the quickest level do well.
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_level(png, 1);
    png_write_info(png, info);
  });
}

PngWriter::~PngWriter() = default;

void PngWriter::write_row(std::span<const std::uint8_t> bytes) {
  png_structp png = encoder_->png;
  if (rows_left_ == 0 || bytes.size() != png_get_rowbytes(png, encoder_->info))
    throw Error("a row does not fit the PNG that is being written");
  --rows_left_;
  encoder_->calls.run(png, [&] {
    png_write_row(png, bytes.data());
    if (rows_left_ == 0) png_write_end(png, nullptr);
  });
}

}  // namespace floodfront
