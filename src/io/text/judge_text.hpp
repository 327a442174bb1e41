// The lines of numbers in both judges' inputs.
#pragma once

#include <string_view>
#include <vector>

#include "io/text/lines.hpp"

namespace floodfront {

/// The words of the next line, which hold until the input is next read. Throws Error, naming `what`, unless
/// there are `count` of them. In strict text they have single spaces between them, and no sign or leading zero.
[[nodiscard]] std::vector<std::string_view> read_judge_line(Lines& lines, std::size_t count,
                                                            std::string_view what);

}  // namespace floodfront
