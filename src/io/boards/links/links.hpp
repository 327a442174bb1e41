// Boards that fit in a word: PTTACG strings and Tatham's game IDs, bare or inside a web link.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "floodfront/error.hpp"
#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// The first `most` links in `text`, sound or not, without the quotes and separators around them. A
/// minesweeper.online link counts only if there is no other, as it can do no more than explain an error.
[[nodiscard]] std::vector<std::string_view> find_links(std::string_view text, std::size_t most);

/// Whether `text` holds a PTTACG string, a link or a game ID (sound or not), as a file's name would not.
[[nodiscard]] inline bool is_board_link(std::string_view text) { return !find_links(text, 1).empty(); }

/// Throws Error, at `place`, if `text` is a web address that holds no board.
void refuse_other_link(std::string_view text, const Place& place);

/// The board in one of the `find_links`. Throws Error, at `place`, if it has none.
[[nodiscard]] Board read_link(std::string_view link, const Place& place);

}  // namespace floodfront
