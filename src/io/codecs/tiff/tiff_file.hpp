// A libtiff handle on our own Input or Output, whose messages become Errors.
#pragma once

#include <tiffio.h>

#include <cstdarg>
#include <cstdint>
#include <exception>
#include <memory>
#include <string>

#include "io/input.hpp"
#include "io/output.hpp"

namespace floodfront {

class TiffFile {
 public:
  /// Reads the first directory of an input that has a size.
  explicit TiffFile(const Input& input);
  TiffFile(Output& output, bool big_tiff);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;

  [[nodiscard]] TIFF* get() const { return tiff_.get(); }

  /// Throws Error, with libtiff's reason, unless the last calls `succeeded` and all their bytes were there.
  void check(bool succeeded) const;

  /// From here on a warning counts as a failure. Decoders only warn of damage, and then make pixels up.
  void heed_warnings();

  /// Goes to the directory at an offset. Warnings are then harmless again.
  void turn_to(std::uint64_t directory);

  /// A tag that holds one number of exactly this type, or its default.
  template <class Number>
  [[nodiscard]] Number number(std::uint32_t tag, Number otherwise = 0) const {
    TIFFGetFieldDefaulted(get(), tag, &otherwise);
    return otherwise;
  }

 private:
  void open(const char* mode);
  static tmsize_t read_bytes(thandle_t handle, void* bytes, tmsize_t count);
  static tmsize_t write_bytes(thandle_t handle, void* bytes, tmsize_t count);
  static toff_t seek(thandle_t handle, toff_t offset, int from);
  static int on_error(TIFF* tiff, void* handle, const char* module, const char* format, va_list values);
  static int on_warning(TIFF* tiff, void* handle, const char* module, const char* format, va_list values);

  const Input* input_ = nullptr;
  Output* output_ = nullptr;
  std::uint64_t position_ = 0;
  std::uint64_t size_ = 0;
  std::string message_;
  std::exception_ptr thrown_;
  bool heeding_ = false;
  std::unique_ptr<TIFF, void (*)(TIFF*)> tiff_{nullptr, TIFFClose};  // last, since closing calls back
};

}  // namespace floodfront
