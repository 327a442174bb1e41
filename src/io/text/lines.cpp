#include "io/text/lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

// Searches in growing pieces, so that a file with only one kind of line end is not scanned to the
// window's end for the other kind on every line.
std::size_t find_line_end(std::string_view text, std::size_t from) {
  for (std::size_t length = 256; from < text.size(); from += length, length *= 2) {
    const std::string_view piece = text.substr(from, length);
    const std::size_t feed = piece.find('\n');
    const std::size_t end = std::min(feed, piece.substr(0, feed).find('\r'));
    if (end != std::string_view::npos) return from + end;
  }
  return text.size();
}

}  // namespace

std::optional<std::string_view> Lines::next() {
  std::string_view text = input_.peek(1);
  std::size_t end = find_line_end(text, 0);
  // The longest line end is CR CR LF, which a CRLF file gets from a second conversion.
  constexpr std::size_t kLongestEnd = 3;
  while (text.size() < end + kLongestEnd && end <= kMaxLineBytes) {
    const std::size_t seen = text.size();
    text = input_.peek(seen + 1);
    if (text.size() == seen) break;
    end = find_line_end(text, end);
  }
  if (text.empty() || (text == "\x1A" && !strict_)) return std::nullopt;
  if (end > kMaxLineBytes)
    throw Error(end_place(), formatted("a line is past the limit of {} bytes", with_commas(kMaxLineBytes)));

  const std::string_view after = text.substr(end);
  line_ = text.substr(0, end);
  line_offset_ = input_.offset();
  if (after.empty() && line_.ends_with('\x1A')) line_.remove_suffix(1);
  input_.skip(end + (after.starts_with("\r\r\n") ? 3
                     : after.starts_with("\r\n") ? 2
                     : after.empty()             ? 0
                                                 : 1));
  ++number_;
  if (strict_) check_strict(after);
  return line_;
}

void Lines::check_strict(std::string_view after) const {
  for (const char& byte : line_)
    if (static_cast<signed char>(byte) <= 0) refuse({&byte, 1}, "plain ASCII with no byte order mark");
  if (!after.starts_with('\n'))
    throw Error(place_of(after), formatted("expected a line feed, found {}",
                                           after.empty() ? "the end of the input" : "a carriage return"));
}

std::optional<std::string_view> Lines::next_filled() {
  std::optional<std::string_view> line = next();
  while (line && !strict_ && trimmed(*line).empty()) line = next();
  return line;
}

std::string_view Lines::expect(std::string_view expected) {
  const std::optional<std::string_view> line = next_filled();
  if (!line) refuse_end(expected);
  return *line;
}

std::int64_t Lines::integer(std::string_view word, std::int64_t least, std::int64_t most,
                            std::string_view what) const {
  return integer_between(word, least, most, what, place_of(word));
}

void Lines::refuse(std::string_view part, std::string_view expected, std::string_view advice) const {
  part = trimmed(part);
  throw Error(place_of(part), formatted("expected {}, found {}{}", expected,
                                        part.empty() ? "a blank line" : in_quotes(part), advice));
}

void Lines::refuse_end(std::string_view expected) const {
  throw Error(end_place(), formatted("expected {}, found the end of the input", expected));
}

Place Lines::place_of(std::string_view part) const {
  std::int64_t column = 1;
  for (std::string_view before = line_.substr(0, part.data() - line_.data()); !before.empty(); ++column)
    before.remove_prefix(std::max<std::size_t>(utf8_length(before), 1));
  return {.file = input_.name(), .line = number_, .column = column};
}

}  // namespace floodfront
