// Blanks, words and whole numbers within a line of text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "floodfront/error.hpp"

namespace floodfront {

/// The bytes in the blank that starts `text`, or 0. Blanks are spaces and tabs, and the no-break,
/// zero-width and ideographic spaces that come with text copied from a web page.
[[nodiscard]] std::size_t blank_length(std::string_view text);

/// `text` without blanks at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The pieces of `text` between blanks, at most `most` of them.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view text, std::size_t most);

/// What stands between the separators of a flag's value, trimmed. Empty items count.
[[nodiscard]] std::vector<std::string_view> list_items(std::string_view text, char separator = ',');

/// What follows the first `marker`, up to any of the `ends`; empty if it is not there.
[[nodiscard]] std::string_view text_after(std::string_view text, std::string_view marker,
                                          std::string_view ends);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

[[nodiscard]] bool all_digits(std::string_view text);

/// Whether `text` has an ASCII letter that is no exponent's.
[[nodiscard]] bool has_words(std::string_view text);

[[nodiscard]] std::string without_blanks(std::string_view text);

/// What follows the last dot of a file's name, in lower case.
[[nodiscard]] std::string extension_of(std::string_view path);

/// The first character of `text`, for a message.
[[nodiscard]] std::string quoted_character(std::string_view text);

/// `text` in ASCII lower case.
[[nodiscard]] std::string lower_case(std::string_view text);

/// The value of decimal digits with an optional sign; nothing for other text or past 64 bits.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// The value of `text`, or an Error at `place`: "expected `what` from `least` to `most`, found ...".
[[nodiscard]] std::int64_t integer_between(std::string_view text, std::int64_t least, std::int64_t most,
                                           std::string_view what, const Place& place = {});

}  // namespace floodfront
