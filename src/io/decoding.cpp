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
    while (ready_.size() < into.size() && !wide_.peek(1).empty()) convert_character();
    const std::size_t count = ready_.copy(into.data(), into.size());
    ready_.erase(0, count);
    return count;
  }

 private:
  static constexpr char32_t kReplacement = 0xFFFD;

  char32_t unit_ahead(std::size_t index) {
    const auto [size, big_endian] = encoding_;
    const std::string_view bytes = wide_.peek((index + 1) * size);
    if (bytes.size() < (index + 1) * size) return kReplacement;
    char32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i)
      unit = unit << 8 | static_cast<unsigned char>(bytes[index * size + (big_endian ? i : size - 1 - i)]);
    return unit;
  }

  void convert_character() {
    const std::array units{unit_ahead(0), unit_ahead(1)};
    bool pair = encoding_.unit_bytes == 2 && units[0] >> 10 == 0xD800 >> 10;
    try {
      pair ? utf8::utf16to8(units.begin(), units.end(), std::back_inserter(ready_))
           : utf8::append(units[0], std::back_inserter(ready_));
    } catch (const utf8::exception&) {
      utf8::append(kReplacement, std::back_inserter(ready_));
      pair = false;
    }
    wide_.skip(std::min(wide_.peek(0).size(), (pair ? 2 : 1) * encoding_.unit_bytes));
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
