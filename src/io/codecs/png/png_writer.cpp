#include <zlib.h>

#include <memory>
#include <new>

#include "io/codecs/png/png_calls.hpp"
#include "io/codecs/png_encoder.hpp"

namespace floodfront {
namespace {

using WriteBytes = std::function<void(std::string_view)>;

void pass_on_bytes(png_structp png, png_bytep bytes, std::size_t count) {
  const auto& write = *static_cast<const WriteBytes*>(png_get_io_ptr(png));
  PngCalls::call_back(png, [&] { write({reinterpret_cast<const char*>(bytes), count}); });
}

}  // namespace

void encode_png(std::int64_t width, std::int64_t height, PngPixel pixel,
                const std::function<const void*(std::int64_t y)>& row, const WriteBytes& write) {
  PngCalls calls("", "cannot write the PNG");
  png_structp png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, &calls, PngCalls::on_error, PngCalls::on_warning);
  png_infop info = png_create_info_struct(png);
  const auto destroy = [&info](png_structp done) { png_destroy_write_struct(&done, &info); };
  const std::unique_ptr<png_struct, decltype(destroy)> owner(png, destroy);
  if (info == nullptr) throw std::bad_alloc();
  calls.run(png, [&] {
    png_set_write_fn(png, const_cast<WriteBytes*>(&write), pass_on_bytes, [](png_structp) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, width, height, pixel == PngPixel::kGrey16 ? 16 : 8,
                 pixel == PngPixel::kRgb ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (pixel == PngPixel::kRgb) {
      png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    } else {
      // A row of regions mostly repeats the one above, so one filter and the quickest level do well.
      png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
      png_set_compression_level(png, 1);
    }
    png_write_info(png, info);
    png_set_swap(png);
  });
  for (std::int64_t y = 0; y < height; ++y)
    calls.run(png, [png, pixels = row(y)] { png_write_row(png, static_cast<png_const_bytep>(pixels)); });
  calls.run(png, [png] { png_write_end(png, nullptr); });
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
               bytes.size()) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

}  // namespace floodfront
