#include "practice/sources/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace floodfront::practice {
namespace {

// The second byte of a CP949 character is a letter or past ASCII, so it is never taken for punctuation.
bool is_word_byte(unsigned char byte) {
  return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '$';
}

// Of the blank or comment that starts `text`, or 0.
std::size_t gap_length(std::string_view text, bool is_python) {
  if (text.starts_with(is_python ? "#" : "//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (!is_python && text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  return std::isspace(static_cast<unsigned char>(text.front())) != 0 ? 1 : 0;
}

// Of the literal, word or single character that starts `text`.
std::size_t token_length(std::string_view text) {
  for (const std::string_view quote : {R"(""")", "'''", "`", R"(")", "'"}) {
    if (!text.starts_with(quote)) continue;
    const bool spans_lines = quote.size() > 1 || quote == "`";
    for (std::size_t end = quote.size(); end < text.size(); end += text[end] == '\\' ? 2 : 1) {
      if (text.substr(end).starts_with(quote)) return end + quote.size();
      if (text[end] == '\n' && !spans_lines) break;
    }
    return 1;  // As in Rust's &'a and C++'s 1'000.
  }
  return std::max<std::size_t>(std::ranges::find_if_not(text, is_word_byte) - text.begin(), 1);
}

}  // namespace

bool Token::is_word() const { return is_word_byte(text.front()); }
bool Token::is_literal() const { return text.size() > 1 && !is_word(); }

std::vector<Token> tokens_in(std::string_view source, const Language& language) {
  std::vector<Token> tokens;
  for (std::int64_t line = 1; !source.empty();) {
    const std::size_t gap = gap_length(source, language.runtime == Runtime::kPython);
    const std::string_view text = source.substr(0, gap > 0 ? gap : token_length(source));
    if (gap == 0) tokens.push_back({text, line});
    line += std::ranges::count(text, '\n');
    source.remove_prefix(text.size());
  }
  return tokens;
}

}  // namespace floodfront::practice
