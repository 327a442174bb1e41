#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "floodfront/error.hpp"
#include "floodfront/grid.hpp"
#include "floodfront/minesweeper.hpp"

namespace floodfront {

/// Receives what is odd about an input but no reason to refuse it.
using OnWarning = std::function<void(const Error& warning)>;

/// Every board in a file of any format that the program reads: judge input, text grids, replays, MBF
/// and lists of links. Throws Error, with the place, at the first fault and if there is no board.
[[nodiscard]] std::vector<Board> load_boards(const std::filesystem::path& path, const OnWarning& warn = {});

/// The same from a file's contents, a PTTACG string, a link or a game ID.
[[nodiscard]] std::vector<Board> parse_boards(std::string_view contents, const OnWarning& warn = {});

/// The map in an image, an array, a MovingAI file or a drawing, set where it is free. `free` lists
/// the free values, as in "0" or "250-255". Without it an image must be a mask: 0 for walls and at
/// most one other value. Throws Error, with the place, for a file that is no such map.
[[nodiscard]] BitGrid load_map(const std::filesystem::path& path, std::string_view free = {});

/// The same, with warnings, as of transparency or a mask band that is not honoured.
[[nodiscard]] BitGrid load_map(const std::filesystem::path& path, std::string_view free,
                               const OnWarning& warn);

}  // namespace floodfront
