// Many boards in one text: links one a line, or a column of them in a CSV or TSV table.
#pragma once

#include "io/boards/read_boards.hpp"

namespace floodfront {

void read_board_list(Input& input, const ReadOptions& options, const TakeLayout& take);

}  // namespace floodfront
