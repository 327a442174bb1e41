// libpng reports a failure by jumping out of the call. This turns the jump into an Error.
#pragma once

#include <png.h>

#include <csetjmp>
#include <exception>
#include <string>

#include "base/text.hpp"
#include "floodfront/error.hpp"

namespace floodfront {

/// The error pointer of a png_struct, with its two handlers.
class PngCalls {
 public:
  /// `failure` starts the message, such as "cannot read the PNG".
  PngCalls(std::string file, const char* failure) : file_(std::move(file)), failure_(failure) {}

  static void on_error(png_structp png, png_const_charp message) {
    of(png).message_ = message;
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  /// Runs calls to libpng. The jump skips destructors, so `calls` must own nothing.
  template <class Calls>
  void run(png_structp png, Calls calls) {
    if (setjmp(png_jmpbuf(png)) == 0) return calls();
    if (thrown_) std::rethrow_exception(thrown_);
    throw Error({.file = file_}, formatted("{}: {}", failure_, printable(message_)));
  }

  /// Runs our own code inside a callback, and carries its exception past libpng to `run`.
  template <class Work>
  static void call_back(png_structp png, Work work) {
    try {
      return work();
    } catch (...) {
      of(png).thrown_ = std::current_exception();
    }
    png_longjmp(png, 1);
  }

 private:
  static PngCalls& of(png_structp png) { return *static_cast<PngCalls*>(png_get_error_ptr(png)); }

  std::string file_;
  const char* failure_;
  std::string message_;
  std::exception_ptr thrown_;
};

}  // namespace floodfront
