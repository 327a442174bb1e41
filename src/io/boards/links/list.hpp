// Many boards in one text: links one a line, or a column of them in a CSV or TSV table.
#pragma once

#include <string_view>

#include "io/boards/read_boards.hpp"

namespace floodfront {

/// Whether `head`, the start of a text, starts with the header of a table of boards. Such a table is
/// best left to `read_board_list` even if it has no link, as that can say what is missing.
[[nodiscard]] bool starts_with_board_header(std::string_view head);

void read_board_list(Input& input, const BoardReadOptions& options, const TakeBoard& take);

}  // namespace floodfront
