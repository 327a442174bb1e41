// The part of Input that turns text in any Unicode encoding into UTF-8.
#include <utf8/checked.h>

#include <array>
#include <utility>

#include "io/input.hpp"

namespace floodfront {
namespace {

/// UTF-16 (2 bytes a unit) or UTF-32 (4).
struct WideEncoding {
  std::size_t unit_bytes = 2;
  bool big_endian = false;
};

// Without a mark, wide text shows by the zero bytes of its first two characters, which are ASCII.
std::optional<WideEncoding> wide_encoding_of(std::string_view head) {
  using namespace std::string_view_literals;
  std::string shape;
  for (const char byte : head.substr(0, 4))
    shape += byte == 0 ? '0' : byte >= '\t' && byte <= '~' ? 'a' : '?';
  if (shape == "a000" || head.starts_with("\xFF\xFE\0\0"sv)) return WideEncoding{4, false};
  if (shape == "000a" || head.starts_with("\0\0\xFE\xFF"sv)) return WideEncoding{4, true};
  if (shape == "a0a0" || head.starts_with("\xFF\xFE")) return WideEncoding{2, false};
  if (shape == "0a0a" || head.starts_with("\xFE\xFF")) return WideEncoding{2, true};
  return std::nullopt;
}

/// What is not valid becomes U+FFFD, so that a reader can say on which line it stands.
class Utf8Feed final : public Input::Feed {
 public:
  Utf8Feed(Input wide, WideEncoding encoding) : wide_(std::move(wide)), encoding_(encoding) {}

  std::size_t read(std::int64_t /*offset*/, std::span<char> into) override {
    for (std::string_view bytes;
         ready_.size() < into.size() && !(bytes = wide_.peek(kLongestCharacter)).empty();) {
      std::size_t used = 0;
      do {
        used += convert_character(bytes.substr(used));
      } while (used + kLongestCharacter <= bytes.size() && ready_.size() < into.size());
      wide_.skip(used);
    }
    const std::size_t count = ready_.copy(into.data(), into.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  static constexpr char32_t kReplacement = 0xFFFD;
  static constexpr std::size_t kLongestCharacter = 4;

  [[nodiscard]] char32_t first_unit(std::string_view bytes) const {
    const auto [size, big_endian] = encoding_;
    if (bytes.size() < size) return kReplacement;
    char32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i)
      unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : size - 1 - i]);
    return unit;
  }

  /// Returns the bytes that it has used.
  std::size_t convert_character(std::string_view bytes) {
    const char32_t unit = first_unit(bytes);
    try {
      if (encoding_.unit_bytes == 2 && unit >> 10 == 0xD800 >> 10) {
        const std::array pair{unit, first_unit(bytes.substr(2))};
        utf8::utf16to8(pair.begin(), pair.end(), std::back_inserter(ready_));
        return 4;
      }
      utf8::append(unit, std::back_inserter(ready_));
    } catch (const utf8::exception&) {
      utf8::append(kReplacement, std::back_inserter(ready_));
    }
    return std::min(bytes.size(), encoding_.unit_bytes);
  }

  Input wide_;
  WideEncoding encoding_;
  std::string ready_;
};

}  // namespace

void Input::decode_text() {
  if (decoded_) return;
  if (const std::optional<WideEncoding> wide = wide_encoding_of(peek(4))) {
    std::string name = name_;
    *this = Input(std::move(name), std::make_shared<Utf8Feed>(std::move(*this), *wide));
  }
  decoded_ = true;
  // Tools that add a mark do not all look for one first.
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  while (peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
}

Input Input::text_ahead(std::size_t count) {
  Input copy = of(name_, peek(count).substr(0, count));
  copy.decoded_ = decoded_;
  copy.decode_text();
  return copy;
}

}  // namespace floodfront
