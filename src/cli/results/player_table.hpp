// The counts of `expand` and `grow`, as aligned text or as CSV.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace floodfront::cli {

struct PlayerColumn {
  std::string heading;
  std::function<std::string(std::size_t row)> field;
  bool is_text = false;  ///< the user's: it is made safe, and is not padded, so it comes last
};

/// There may be millions of rows, so none is kept: each field is asked for twice.
void print_player_table(const std::vector<PlayerColumn>& columns, std::size_t rows, bool csv);

}  // namespace floodfront::cli
