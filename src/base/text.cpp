#include "base/text.hpp"

#include <fmt/format.h>
#include <utf8/unchecked.h>

#include <algorithm>

namespace floodfront {
namespace {

bool steers_terminal(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return control || reorders;
}

}  // namespace

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t first = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > first + 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
  return formatted("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::size_t utf8_length(std::string_view text) {
  const std::string_view longest = text.substr(0, 4);
  auto end = longest.begin();
  if (utf8::find_invalid(longest.begin(), longest.end()) != end) utf8::unchecked::next(end);
  return end - longest.begin();
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    const std::string_view character = text.substr(0, std::max<std::size_t>(length, 1));
    if (length > 0 && !steers_terminal(utf8::unchecked::peek_next(character.begin()))) {
      shown += character;
    } else {
      for (const char byte : character) shown += formatted("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    text.remove_prefix(character.size());
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr int kMostCharacters = 40;
  std::size_t end = 0;
  for (int shown = 0; shown < kMostCharacters && end < text.size(); ++shown)
    end += std::max<std::size_t>(utf8_length(text.substr(end)), 1);
  return formatted("'{}'{}", printable(text.substr(0, end)), end < text.size() ? "..." : "");
}

}  // namespace floodfront
