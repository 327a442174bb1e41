// Words where a grid should start: a title above it, or a file that is no grid at all.
#pragma once

#include <functional>
#include <string_view>

#include "io/text/lines.hpp"

namespace floodfront {

/// Such as a title, a comment or a table's headings, as opposed to a row with a slip in it.
[[nodiscard]] bool looks_like_words(std::string_view line);

/// Throws the Error for `line`, which was read last and looks like words. It blames a title only if `read`
/// takes what stands below the words, up to the next ones.
[[noreturn]] void refuse_words(Lines& lines, std::string_view line, std::string_view expected,
                               const std::function<void(Input&)>& read);

}  // namespace floodfront
