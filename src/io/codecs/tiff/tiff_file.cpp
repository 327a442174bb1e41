#include "io/codecs/tiff/tiff_file.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <new>

#include "base/text.hpp"
#include "io/rasters/raster.hpp"

namespace floodfront {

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

void TiffFile::turn_to(std::uint64_t directory) {
  heeding_ = false;
  if (TIFFCurrentDirOffset(get()) != directory) check(TIFFSetSubDirectory(get(), directory) != 0);
}

tmsize_t TiffFile::read_bytes(thandle_t handle, void* bytes, tmsize_t count) {
  TiffFile& file = *static_cast<TiffFile*>(handle);
  if (file.input_ == nullptr) {
    // To link a page to the one before, libtiff reads that back.
    const std::int64_t got =
        file.output_->read_at(static_cast<std::int64_t>(file.position_),
                              {static_cast<char*>(bytes), static_cast<std::size_t>(count)});
    file.position_ += std::max<std::int64_t>(got, 0);
    return got;
  }
  try {
    const auto wanted = static_cast<std::size_t>(count);
    const auto start = static_cast<std::int64_t>(std::min(file.position_, file.size_));
    // libtiff passes over a tag that it cannot read in full, which may be NoData or the position.
    if (file.input_->read_at(start, {static_cast<char*>(bytes), wanted}) < wanted)
      file.input_->refuse_cut_off("the rest of the TIFF");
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
  try {
    file.output_->write_at(static_cast<std::int64_t>(file.position_),
                           {static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
  } catch (...) {
    file.thrown_ = std::current_exception();
    return 0;
  }
  file.position_ += count;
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

}  // namespace floodfront
