#include "formats/maps/tiff_file.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <new>
#include <vector>

#include "formats/maps/raster.hpp"
#include "grid/text.hpp"

namespace floodfront {
namespace {

constexpr std::uint32_t kPixelScaleTag = 33550;
constexpr std::uint32_t kTiePointsTag = 33922;
constexpr std::uint32_t kTransformationTag = 34264;
constexpr std::uint32_t kKeysTag = 34735;
constexpr std::uint32_t kKeyNumbersTag = 34736;
constexpr std::uint32_t kKeyTextTag = 34737;
constexpr std::uint32_t kNoDataTag = 42113;

// How libtiff hands a tag over depends on whether anything in the process has declared it.
template <class Value>
std::vector<Value> values_of(const TiffFile& file, std::uint32_t tag, TIFFDataType type) {
  const TIFFField* field = TIFFFindField(file.get(), tag, TIFF_ANY);
  if (field == nullptr || TIFFFieldDataType(field) != type) return {};
  const Value* values = nullptr;
  std::uint32_t count = 0;
  if (TIFFFieldPassCount(field) == 0) {
    if (type != TIFF_ASCII || TIFFGetField(file.get(), tag, &values) == 0 || values == nullptr) return {};
    while (values[count] != 0) ++count;
  } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
    TIFFGetField(file.get(), tag, &count, &values);
  } else {
    std::uint16_t short_count = 0;
    TIFFGetField(file.get(), tag, &short_count, &values);
    count = short_count;
  }
  return values == nullptr ? std::vector<Value>() : std::vector<Value>(values, values + count);
}

std::string text_of(const TiffFile& file, std::uint32_t tag) {
  const std::vector<char> text = values_of<char>(file, tag, TIFF_ASCII);
  return {text.begin(), std::ranges::find(text, '\0')};
}

void declare(const TiffFile& file, std::uint32_t tag, TIFFDataType type) {
  static std::array<char, 8> name{"GeoTIFF"};
  const bool text = type == TIFF_ASCII;
  const short count = text ? TIFF_VARIABLE : TIFF_VARIABLE2;
  const TIFFFieldInfo field{
      tag, count, count, type, FIELD_CUSTOM, 1, static_cast<unsigned char>(!text), name.data()};
  file.check(TIFFMergeFieldInfo(file.get(), &field, 1) == 0);
}

template <class Value>
void set_values(const TiffFile& file, std::uint32_t tag, TIFFDataType type,
                const std::vector<Value>& values) {
  if (values.empty()) return;
  declare(file, tag, type);
  file.check(TIFFSetField(file.get(), tag, static_cast<std::uint32_t>(values.size()), values.data()) != 0);
}

void set_text(const TiffFile& file, std::uint32_t tag, const std::string& text) {
  if (text.empty()) return;
  declare(file, tag, TIFF_ASCII);
  file.check(TIFFSetField(file.get(), tag, text.c_str()) != 0);
}

}  // namespace

// With O, the list of strips is read on demand and not padded to the length that the image's size implies.
TiffFile::TiffFile(const Input& input) : input_(&input), size_(*input.size()) { open("rmO"); }

TiffFile::TiffFile(Output& output, bool big_tiff) : output_(&output) { open(big_tiff ? "w8" : "w"); }

void TiffFile::open(const char* mode) {
  const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                             TIFFOpenOptionsFree);
  if (!options) throw std::bad_alloc();
  TIFFOpenOptionsSetErrorHandlerExtR(options.get(), on_error, this);
  TIFFOpenOptionsSetWarningHandlerExtR(options.get(), on_warning, this);
  TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(size_) + (tmsize_t{1} << 30));
  tiff_.reset(TIFFClientOpenExt(
      "TIFF", mode, this, read_bytes, write_bytes, seek, [](thandle_t) { return 0; },
      [](thandle_t handle) -> toff_t { return static_cast<TiffFile*>(handle)->size_; }, nullptr, nullptr,
      options.get()));
  check(tiff_ != nullptr);
}

void TiffFile::check(bool succeeded) const {
  if (thrown_) std::rethrow_exception(thrown_);
  if (succeeded && (!heeding_ || message_.empty())) return;
  throw Error({.file = input_ != nullptr ? input_->name() : output_->name()},
              formatted("cannot {} the TIFF: {}", input_ != nullptr ? "read" : "write",
                        message_.empty() ? "it is damaged" : printable(message_)));
}

void TiffFile::heed_warnings() {
  heeding_ = true;
  message_.clear();
}

tmsize_t TiffFile::read_bytes(thandle_t handle, void* bytes, tmsize_t count) {
  TiffFile& file = *static_cast<TiffFile*>(handle);
  if (file.input_ == nullptr) return 0;
  try {
    const auto wanted = static_cast<std::size_t>(count);
    const auto start = static_cast<std::int64_t>(std::min(file.position_, file.size_));
    // libtiff passes over a tag that it cannot read in full, which may be NoData or the position.
    if (file.input_->read_at(start, {static_cast<char*>(bytes), wanted}) < wanted)
      refuse_cut_off(*file.input_, static_cast<std::int64_t>(file.size_), "the rest of the TIFF");
    file.position_ += wanted;
    return count;
  } catch (...) {
    file.thrown_ = std::current_exception();
    return 0;
  }
}

tmsize_t TiffFile::write_bytes(thandle_t handle, void* bytes, tmsize_t count) {
  TiffFile& file = *static_cast<TiffFile*>(handle);
  if (file.output_ == nullptr) return 0;
  for (std::string_view rest(static_cast<const char*>(bytes), count); !rest.empty();) {
    const ssize_t sent =
        pwrite(file.output_->descriptor(), rest.data(), rest.size(), static_cast<off_t>(file.position_));
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0) {
      const char* reason = std::strerror(errno);
      file.thrown_ = std::make_exception_ptr(
          Error({.file = file.output_->name()}, formatted("cannot write: {}", reason)));
      return 0;
    }
    rest.remove_prefix(sent);
    file.position_ += sent;
  }
  file.size_ = std::max(file.size_, file.position_);
  return count;
}

toff_t TiffFile::seek(thandle_t handle, toff_t offset, int from) {
  TiffFile& file = *static_cast<TiffFile*>(handle);
  if (from != SEEK_SET) offset += from == SEEK_END ? file.size_ : file.position_;
  return file.position_ = offset;
}

int TiffFile::on_error(TIFF* /*tiff*/, void* handle, const char* /*module*/, const char* format,
                       va_list values) {
  TiffFile& file = *static_cast<TiffFile*>(handle);
  std::array<char, 256> text{};
  std::vsnprintf(text.data(), text.size(), format, values);
  if (file.message_.empty()) file.message_ = text.data();
  return 1;
}

int TiffFile::on_warning(TIFF* tiff, void* handle, const char* module, const char* format, va_list values) {
  const bool harmless =
      !static_cast<TiffFile*>(handle)->heeding_ || std::strstr(format, "Old-style") != nullptr;
  return harmless ? 1 : on_error(tiff, handle, module, format, values);
}

std::optional<Georeference> read_georeference(const TiffFile& file) {
  Georeference tags{.pixel_scale = values_of<double>(file, kPixelScaleTag, TIFF_DOUBLE),
                    .tie_points = values_of<double>(file, kTiePointsTag, TIFF_DOUBLE),
                    .transformation = values_of<double>(file, kTransformationTag, TIFF_DOUBLE),
                    .keys = values_of<std::uint16_t>(file, kKeysTag, TIFF_SHORT),
                    .key_numbers = values_of<double>(file, kKeyNumbersTag, TIFF_DOUBLE),
                    .key_text = text_of(file, kKeyTextTag)};
  if (tags.tie_points.empty() && tags.transformation.empty()) return std::nullopt;
  return tags;
}

std::string read_no_data(const TiffFile& file) { return text_of(file, kNoDataTag); }

void write_georeference(const TiffFile& file, const Georeference& georeference, const std::string& no_data) {
  set_values(file, kPixelScaleTag, TIFF_DOUBLE, georeference.pixel_scale);
  set_values(file, kTiePointsTag, TIFF_DOUBLE, georeference.tie_points);
  set_values(file, kTransformationTag, TIFF_DOUBLE, georeference.transformation);
  set_values(file, kKeysTag, TIFF_SHORT, georeference.keys);
  set_values(file, kKeyNumbersTag, TIFF_DOUBLE, georeference.key_numbers);
  set_text(file, kKeyTextTag, georeference.key_text);
  set_text(file, kNoDataTag, no_data);
}

}  // namespace floodfront
