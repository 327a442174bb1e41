// The sources of bytes behind an Input.
#pragma once

#include <memory>

#include "io/input.hpp"

namespace floodfront {

class Input::Stream {
 public:
  virtual ~Stream() = default;

  /// Reads some of the bytes that start at `offset`; 0 means the end. A stream without a `size` is
  /// only ever asked for the bytes that follow those it gave last.
  virtual std::size_t read(std::int64_t offset, std::span<char> into) = 0;

  [[nodiscard]] virtual std::optional<std::int64_t> size() const { return std::nullopt; }
};

[[nodiscard]] std::unique_ptr<Input::Stream> file_stream(const std::string& path, const std::string& name);
[[nodiscard]] std::unique_ptr<Input::Stream> string_stream(std::string_view bytes);

/// UTF-16 (2 bytes a unit) or UTF-32 (4).
struct WideEncoding {
  std::size_t unit_bytes = 2;
  bool big_endian = false;
};

/// The rest of `wide` as UTF-8. What is not valid in its encoding becomes U+FFFD.
[[nodiscard]] std::unique_ptr<Input::Stream> utf8_stream(Input wide, WideEncoding encoding);

}  // namespace floodfront
