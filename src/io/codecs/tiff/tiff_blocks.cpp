#include "io/codecs/tiff/tiff_blocks.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "base/text.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kMaxBandBytes = std::int64_t{1} << 30;

// The most bytes that one stored byte can stand for.
std::int64_t best_ratio(int compression) {
  switch (compression) {
    case COMPRESSION_NONE:
      return 1;
    case COMPRESSION_PACKBITS:
      return 64;
    case COMPRESSION_DEFLATE:
    case COMPRESSION_ADOBE_DEFLATE:
      return 1032;
    case COMPRESSION_LZW:
      return 4096;
    case COMPRESSION_LZMA:
    case COMPRESSION_ZSTD:
      return 65536;
    default:
      return std::numeric_limits<std::int64_t>::max();
  }
}

// The pixels lie in blocks, which are strips or tiles. A band is one row of blocks, in every plane.
class Blocks {
 public:
  Blocks(const Input& input, TiffFile& file, const SampleLayout& layout)
      : input_(input),
        file_(file),
        width_(file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH)),
        height_(file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH)),
        layout_(layout),
        tiled_(TIFFIsTiled(file.get()) != 0) {
    check_filled_size(width_, height_, place());
    if (file.number<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE)
      planes_ = layout_.channels();
    block_width_ = tiled_ ? file.number<std::uint32_t>(TIFFTAG_TILEWIDTH) : width_;
    block_height_ = tiled_
                        ? file.number<std::uint32_t>(TIFFTAG_TILELENGTH)
                        : std::min<std::int64_t>(file.number<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), height_);
    const std::int64_t line_bits = block_width_ * layout_.bits * layout_.channels() / planes_;
    line_bytes_ = (line_bits + 7) / 8;
    const auto line_size = tiled_ ? TIFFTileRowSize64(file.get()) : TIFFScanlineSize64(file.get());
    if (block_width_ == 0 || block_height_ == 0 || line_size != static_cast<std::uint64_t>(line_bytes_) ||
        (tiled_ && line_bits % 8 != 0) || (planes_ > 1 && layout_.bits % 8 != 0))
      throw Error(place(), "expected strips or tiles of whole bytes, found another layout");
    across_ = (width_ + block_width_ - 1) / block_width_;
    down_ = (height_ + block_height_ - 1) / block_height_;
    // A large strip is decoded line by line, which a tile cannot be.
    by_lines_ = !tiled_ && planes_ == 1 && line_bytes_ * block_height_ > std::int64_t{1} << 20;
    if (!by_lines_ && line_bytes_ * across_ * planes_ > kMaxBandBytes / block_height_)
      throw Error(place(), formatted("a row of {} is past the limit of {} bytes", tiled_ ? "tiles" : "strips",
                                     with_commas(kMaxBandBytes)));
  }

  void read(const TakeBytes& take) {
    check_all_stored();
    file_.heed_warnings();
    const std::int64_t block_bytes = line_bytes_ * (by_lines_ ? 1 : block_height_);
    band_ = std::make_unique_for_overwrite<std::uint8_t[]>(block_bytes * across_ * planes_);
    for (std::int64_t y = 0; y < height_; ++y) {
      if (by_lines_ || y % block_height_ == 0) decode_band(y, block_bytes);
      take(gather(by_lines_ ? 0 : y % block_height_, block_bytes), gaps_);
    }
  }

 private:
  [[nodiscard]] Place place() const { return {.file = input_.name()}; }

  [[nodiscard]] std::int64_t rows_in_band(std::int64_t band) const {
    return tiled_ ? block_height_ : std::min(block_height_, height_ - band * block_height_);
  }

  // GDAL leaves out blocks that hold only NoData, or only zeros.
  [[nodiscard]] bool left_out(std::uint32_t block) const {
    return TIFFGetStrileOffset(file_.get(), block) == 0 && TIFFGetStrileByteCount(file_.get(), block) == 0;
  }

  // Before any memory is taken: can the file hold what it declares?
  void check_all_stored() const {
    const std::int64_t ratio = best_ratio(file_.number<std::uint16_t>(TIFFTAG_COMPRESSION));
    const auto size = static_cast<std::uint64_t>(*input_.size());
    const std::int64_t blocks = across_ * down_ * planes_;
    const std::string pixels = formatted("{}x{} pixels", width_, height_);
    for (std::uint32_t block = 0; block < blocks; ++block) {
      int no_offset = 0;
      int no_count = 0;
      const std::uint64_t offset = TIFFGetStrileOffsetWithErr(file_.get(), block, &no_offset);
      const std::uint64_t count = TIFFGetStrileByteCountWithErr(file_.get(), block, &no_count);
      const bool listed = no_offset == 0 && no_count == 0;
      if (listed && left_out(block)) continue;
      if (offset > size || count > size - offset) input_.refuse_cut_off(pixels);
      const auto least =
          static_cast<std::uint64_t>(line_bytes_ * rows_in_band(block / across_ % down_) / ratio);
      if (!listed || count < least)
        throw Error(place(),
                    formatted("expected {}, found too little data; the file is cut off or damaged", pixels));
    }
  }

  void decode_band(std::int64_t y, std::int64_t block_bytes) {
    const std::int64_t band = y / block_height_;
    gaps_.clear();
    for (std::int64_t index = 0; index < across_ * planes_; ++index) {
      const std::int64_t column = index % across_;
      const auto block = static_cast<std::uint32_t>((index / across_ * down_ + band) * across_ + column);
      std::uint8_t* into = &band_[index * block_bytes];
      if (left_out(block)) {
        std::memset(into, 0, block_bytes);
        gaps_.push_back({column * block_width_, std::min((column + 1) * block_width_, width_)});
      } else if (by_lines_) {
        file_.check(TIFFReadScanline(file_.get(), into, static_cast<std::uint32_t>(y), 0) == 1);
      } else {
        const tmsize_t bytes = line_bytes_ * rows_in_band(band);
        file_.check((tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(file_.get(), block, into, bytes) ==
                    bytes);
      }
    }
  }

  // One line of every block in the band, as a row of whole pixels.
  const std::uint8_t* gather(std::int64_t line, std::int64_t block_bytes) {
    if (across_ * planes_ == 1) return &band_[line * line_bytes_];
    row_.resize(line_bytes_ * across_ * planes_);
    const std::int64_t piece = planes_ == 1 ? line_bytes_ : layout_.bits / 8;
    for (std::int64_t index = 0; index < across_ * planes_; ++index) {
      const std::uint8_t* from = &band_[index * block_bytes + line * line_bytes_];
      std::uint8_t* to = &row_[index % across_ * line_bytes_ * planes_ + index / across_ * piece];
      for (std::int64_t at = 0; at < line_bytes_; at += piece)
        std::memcpy(to + at * planes_, from + at, piece);
    }
    return row_.data();
  }

  const Input& input_;
  TiffFile& file_;
  std::int64_t width_;
  std::int64_t height_;
  SampleLayout layout_;
  bool tiled_;
  bool by_lines_ = false;
  std::int64_t planes_ = 1;
  std::int64_t block_width_ = 0;
  std::int64_t block_height_ = 0;
  std::int64_t line_bytes_ = 0;  // of one block
  std::int64_t across_ = 0;
  std::int64_t down_ = 0;
  std::unique_ptr<std::uint8_t[]> band_;
  std::vector<std::uint8_t> row_;
  std::vector<Columns> gaps_;
};

}  // namespace

void read_page(const Input& input, TiffFile& file, const SampleLayout& layout, const TakeBytes& take) {
  Blocks(input, file, layout).read(take);
}

}  // namespace floodfront
