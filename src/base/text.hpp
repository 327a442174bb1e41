// Building messages. The formatter is compiled once, in text.cpp, which saves seconds a file.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace floodfront {

[[nodiscard]] std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format.
template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<const Arguments&...> pattern,
                                    const Arguments&... arguments) {
  return formatted_from(pattern, fmt::make_format_args(arguments...));
}

/// 1234567 as "1,234,567".
[[nodiscard]] std::string with_commas(std::int64_t number);

/// "1 row", "2 rows".
[[nodiscard]] std::string counted(std::int64_t number, std::string_view noun);

/// `text` made safe for a terminal: control characters (line ends too), characters that reorder
/// text, and bytes that are not UTF-8 become escapes such as \x1b.
[[nodiscard]] std::string printable(std::string_view text);

/// A piece of the user's input for a message: printable, in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The bytes in the UTF-8 character that starts `text`, or 0 if none starts there.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

}  // namespace floodfront
