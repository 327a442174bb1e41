#include "io/text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

#include "base/text.hpp"
#include "io/system/paths.hpp"

namespace floodfront {
namespace {

constexpr std::array<std::string_view, 4> kWideBlanks{"\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80",
                                                      "\xEF\xBB\xBF"};

std::size_t last_blank_length(std::string_view text) {
  if (text.ends_with(' ') || text.ends_with('\t')) return 1;
  for (const std::string_view blank : kWideBlanks)
    if (text.ends_with(blank)) return blank.size();
  return 0;
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  if (static_cast<unsigned char>(text[0]) < 0x80) return text[0] == ' ' || text[0] == '\t' ? 1 : 0;
  for (const std::string_view blank : kWideBlanks)
    if (text.starts_with(blank)) return blank.size();
  return 0;
}

std::string_view trimmed(std::string_view text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  while (const std::size_t length = last_blank_length(text)) text.remove_suffix(length);
  return text;
}

std::vector<std::string_view> split_words(std::string_view text, std::size_t most) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty() && words.size() < most;) {
    std::size_t length = 1;
    while (length < text.size() && blank_length(text.substr(length)) == 0) ++length;
    words.push_back(text.substr(0, length));
    text = trimmed(text.substr(length));
  }
  return words;
}

std::vector<std::string_view> list_items(std::string_view text, char separator) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(separator, start), text.size());
    items.push_back(trimmed(text.substr(start, end - start)));
  }
  return items;
}

std::string_view text_after(std::string_view text, std::string_view marker, std::string_view ends) {
  const std::size_t start = text.find(marker);
  if (start == std::string::npos) return {};
  text.remove_prefix(start + marker.size());
  return text.substr(0, text.find_first_of(ends));
}

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

bool has_words(std::string_view text) {
  return std::ranges::any_of(
      text, [](char byte) { return (byte | 32) >= 'a' && (byte | 32) <= 'z' && (byte | 32) != 'e'; });
}

std::string without_blanks(std::string_view text) {
  std::string joined;
  for (const std::string_view word : split_words(text, text.size())) joined += word;
  return joined;
}

std::string extension_of(std::string_view path) {
  const std::string_view name = last_part_of(path);
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos ? lower_case(name.substr(dot + 1)) : "";
}

std::string quoted_character(std::string_view text) {
  return in_quotes(text.substr(0, std::max<std::size_t>(utf8_length(text), 1)));
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  return lower;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (failure != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::int64_t integer_between(std::string_view text, std::int64_t least, std::int64_t most,
                             std::string_view what, const Place& place) {
  const std::optional<std::int64_t> value = parse_integer(text);
  if (value && *value >= least && *value <= most) return *value;
  const std::string highest = most == std::numeric_limits<std::int64_t>::max() ? "2^63-1" : with_commas(most);
  const bool grouped = text.find(',') != std::string_view::npos &&
                       text.find_first_not_of("0123456789,") == std::string_view::npos;
  throw Error(place, formatted("expected {} from {} to {}, found {}{}", what, with_commas(least), highest,
                               text.empty() ? "nothing" : in_quotes(text),
                               grouped ? "; write it in digits alone" : ""));
}

}  // namespace floodfront
