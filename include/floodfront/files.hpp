#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "floodfront/error.hpp"
#include "floodfront/expansion.hpp"
#include "floodfront/grid.hpp"
#include "floodfront/minesweeper.hpp"
#include "floodfront/review.hpp"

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

/// What a game is made from: `input` alone, or a `map`, `sources` or both.
struct GameFiles {
  /// The file at `path`; or its `contents`, which messages then call `path`. With neither, it is not given.
  struct File {
    std::filesystem::path path{};
    std::optional<std::string> contents{};
  };

  /// In cells from the top left corner, or in a map's own units.
  struct Position {
    double x = 0;
    double y = 0;
  };

  enum class Coordinates : std::uint8_t { kUnstated, kPixel, kMap };

  /// What becomes of a source on a wall. With any but kError, points outside the map and later points on a
  /// taken cell are left out, and one warning counts each kind. A player who loses every source stays,
  /// without cells.
  enum class OnWall : std::uint8_t {
    kError,
    kKeep,  ///< it stays, and its cell becomes free
    kDrop,  ///< it is left out
    kSnap,  ///< a point moves to the nearest free cell, the first of equals in reading order; a label's cell
            ///< is left out
  };

  File input{};        ///< the judges' input, or a map that is an image, an array or a MovingAI file
  File map{};          ///< as for `load_map`; the digits of a drawing are sources
  std::string free{};  ///< as for `load_map`
  File sources{};      ///< a label image, or points in a table or in GeoJSON
  std::vector<Position> points{};                    ///< each is one more player
  Coordinates coordinates = Coordinates::kUnstated;  ///< of all points; a georeferenced map needs it
  File players{};                                    ///< a table of speeds and limits
  Rules rules{};
  OnWall on_wall = OnWall::kError;
};

/// The game that the program would play with these files. Throws Error with the place of the first fault.
[[nodiscard]] Game load_game(const GameFiles& files, const OnWarning& warn = {});

/// The game in a replay, or each in an EVFS set, against the minimum. `limits.time` is for one game, and each
/// thread may use `limits.memory_bytes`; what is not proven within them is left empty. Warns where the events
/// contradict the file's own record. Throws Error, with the place, for a file that is no replay, is cut off
/// or is damaged, and for a board of more than kMaxZiniSide cells a side.
[[nodiscard]] std::vector<Review> review(const GameFiles::File& file, const SearchLimits& limits = {},
                                         const Execution& execution = {}, const OnWarning& warn = {});

}  // namespace floodfront
