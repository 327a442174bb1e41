#include <algorithm>
#include <deque>
#include <new>

#include "io/codecs/png/png_calls.hpp"
#include "io/rasters/samples.hpp"

namespace floodfront {
namespace {

// One reading position in a PNG. The rows of an interlaced image come pass by pass.
class PngDecoder {
 public:
  explicit PngDecoder(const Input& input) : input_(input), calls_(input.name(), "cannot read the PNG") {}
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void read_header() {
    if (info_ == nullptr) throw std::bad_alloc();
    calls_.run(png_, [&] {
      png_set_read_fn(png_, this, read_bytes);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      // Texts and colour profiles are skipped unread: they may be large, and change no value.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
  }

  /// The next row, with at least one byte a sample.
  std::span<std::uint8_t> read_row() {
    if (row_.empty()) {
      row_.resize(layout().row_bytes(width()));
      png_set_packing(png_);
    }
    calls_.run(png_, [&] { png_read_row(png_, row_.data(), nullptr); });
    return row_;
  }

  [[nodiscard]] std::int64_t width() const { return png_get_image_width(png_, info_); }
  [[nodiscard]] std::int64_t height() const { return png_get_image_height(png_, info_); }
  [[nodiscard]] bool interlaced() const { return png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE; }
  [[nodiscard]] std::int64_t stored_bytes() const {
    return static_cast<std::int64_t>(png_get_rowbytes(png_, info_)) * height();
  }

  [[nodiscard]] SampleLayout layout() const {
    const int type = png_get_color_type(png_, info_);
    return {.bits = png_get_bit_depth(png_, info_) == 16 ? 16 : 8,
            .big_endian = true,
            .rgb = type == PNG_COLOR_TYPE_RGB || type == PNG_COLOR_TYPE_RGB_ALPHA,
            .alpha = (type & PNG_COLOR_MASK_ALPHA) != 0};
  }

  /// The grey of each index, for a palette of greys alone; otherwise empty.
  [[nodiscard]] std::vector<std::uint8_t> palette_greys() const {
    png_colorp palette = nullptr;
    int entries = 0;
    if (png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE)
      png_get_PLTE(png_, info_, &palette, &entries);
    std::vector<std::uint8_t> greys;
    for (const png_color& entry : std::span(palette, entries)) {
      if (entry.red != entry.green || entry.red != entry.blue) return {};
      greys.push_back(entry.red);
    }
    // Pillow gives an image that has no palette one of all black.
    if (std::ranges::count(greys, 0) == entries) return {};
    greys.resize(256);
    return greys;
  }

  /// The greys or palette indices that are marked as transparent without an alpha channel.
  [[nodiscard]] std::vector<int> transparent_values() const {
    png_bytep alphas = nullptr;
    int entries = 0;
    png_color_16p colour = nullptr;
    if (png_get_tRNS(png_, info_, &alphas, &entries, &colour) == 0) return {};
    if (png_get_color_type(png_, info_) != PNG_COLOR_TYPE_PALETTE)
      return {layout().rgb ? colour->red : colour->gray};
    std::vector<int> indices;
    for (int index = 0; index < entries; ++index)
      if (alphas[index] == 0) indices.push_back(index);
    return indices;
  }

 private:
  static void read_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    PngCalls::call_back(png, [=] {
      PngDecoder& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
      const std::size_t got = self.input_.read_at(self.offset_, {reinterpret_cast<char*>(bytes), count});
      self.offset_ += static_cast<std::int64_t>(got);
      if (got < count) self.input_.refuse_cut_off("the rest of the PNG");
    });
  }

  const Input& input_;
  std::int64_t offset_ = 0;
  PngCalls calls_;
  png_structp png_ =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, &calls_, PngCalls::on_error, PngCalls::on_warning);
  png_infop info_ = png_create_info_struct(png_);
  std::vector<std::uint8_t> row_;
};

// An interlaced row is spread over up to four of seven passes. With a decoder in each pass the rows come
// in order, at twice the decoding and without the whole image in memory.
class InterlacedRows {
 public:
  InterlacedRows(const Input& input, const PngDecoder& header)
      : width_(header.width()), pixel_bytes_(header.layout().row_bytes(1)) {
    std::int64_t rows_before = 0;
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      PngDecoder& decoder = passes_.emplace_back(input);
      decoder.read_header();
      for (std::int64_t row = 0; row < rows_before; ++row) decoder.read_row();
      if (PNG_PASS_COLS(width_, pass) > 0) rows_before += PNG_PASS_ROWS(header.height(), pass);
    }
    row_.resize(width_ * pixel_bytes_);
  }

  std::span<std::uint8_t> read_row(std::int64_t y) {
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
      if (PNG_ROW_IN_INTERLACE_PASS(y, pass) == 0 || PNG_PASS_COLS(width_, pass) == 0) continue;
      const std::uint8_t* pixel = passes_[pass].read_row().data();
      for (std::int64_t x = PNG_PASS_START_COL(pass); x < width_; x += PNG_PASS_COL_OFFSET(pass))
        for (std::int64_t byte = 0; byte < pixel_bytes_; ++byte) row_[x * pixel_bytes_ + byte] = *pixel++;
    }
    return row_;
  }

 private:
  std::int64_t width_;
  std::int64_t pixel_bytes_;
  std::deque<PngDecoder> passes_;
  std::vector<std::uint8_t> row_;
};

void refuse_animation(Input& input) {
  using namespace std::string_view_literals;
  const std::string_view head = input.peek(std::size_t{1} << 16);
  if (head.substr(0, head.find("IDAT")).find("\0\0\0\10acTL"sv) != std::string_view::npos)
    throw Error({.file = input.name()}, "expected one image, found an animated PNG, which is a stack");
}

// Where the values that are read differ from what a viewer shows.
void warn_of_looks(const PngDecoder& png, const std::vector<std::uint8_t>& greys, Role role,
                   const Place& place, const Warn& warn) {
  if (role == Role::kSources && !greys.empty() && greys[0] != 0)
    warn(Error(place,
               "taking the palette's indices as labels, though index 0 is not black; for its greys, save it "
               "without a palette"));
  for (const int stored : png.transparent_values()) {
    const int value = role == Role::kMap && !greys.empty() ? greys[stored] : stored;
    if (value != 0)
      return warn(Error(
          place,
          formatted(
              "taking the transparent value {} as any other; only an alpha channel marks cells without data",
              value)));
  }
}

}  // namespace

void read_png(Input& input, Role role, const TakeRow& take, const Warn& warn) {
  input.make_seekable();
  refuse_animation(input);
  PngDecoder png(input);
  png.read_header();
  check_filled_size(png.width(), png.height(), {.file = input.name()});
  constexpr std::int64_t kBestDeflateRatio = 1032;
  if (png.stored_bytes() / kBestDeflateRatio > *input.size())
    input.refuse_cut_off(formatted("{}x{} pixels", png.width(), png.height()));
  std::vector<std::uint8_t> greys = png.palette_greys();
  warn_of_looks(png, greys, role, {.file = input.name()}, warn);
  // Optimisers turn a black and white map into a palette image, in which white may well be index 0.
  if (role != Role::kMap) greys.clear();
  RowDecoder decoder(input.name(), png.layout(), png.width());
  std::optional<InterlacedRows> interlaced;
  if (png.interlaced()) interlaced.emplace(input, png);
  for (std::int64_t y = 0; y < png.height(); ++y) {
    const std::span<std::uint8_t> row = interlaced ? interlaced->read_row(y) : png.read_row();
    if (!greys.empty())
      for (std::uint8_t& pixel : row) pixel = greys[pixel];
    take(decoder.decode(row.data()));
  }
}

}  // namespace floodfront
