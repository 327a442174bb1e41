// Many boards in one text: links one a line, or a column of them in a CSV or TSV table.
#pragma once

#include "formats/boards.hpp"

namespace floodfront {

void read_board_list(Input& input, const BoardReadOptions& options, const TakeBoard& take);

}  // namespace floodfront
