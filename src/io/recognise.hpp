// The one recogniser: which format an input has. docs/formats.md has its rules as a table.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "io/input.hpp"

namespace floodfront {

enum class Format : std::uint8_t {
  // Minesweeper boards
  kAvf,
  kEvf,
  kRmv,
  kMvf,
  kEvfs,
  kMbf,
  kHexMbf,
  kRawvf,
  kTathamSave,
  kMetasweeperBoard,
  kLinks,  ///< a list or table of PTTACG strings, links and game IDs
  kJudgeCases,
  kBoardGrids,
  // The parts of an expansion game
  kJudgeGame,
  kPng,
  kTiff,
  kNpy,
  kNetpbm,
  kMovingAi,
  kDrawing,  ///< `#` is a wall, `.` and `=` are free, and a number is a player's cell
  kNumbers,  ///< the values of an image, between separators or one digit each
  kPoints,   ///< a table of sources, or of players
  kGeoJson,
};

[[nodiscard]] constexpr bool holds_boards(Format format) { return format < Format::kJudgeGame; }

/// What an input is given as. The same rows of digits can be a board, a map or a table.
enum class Role : std::uint8_t { kBoards, kGame, kBoardsOrGame, kMap, kSources, kPlayers, kCosts };

/// What users call the formats of boards.
inline constexpr std::array<std::string_view, 10> kBoardFormatNames{
    "text", "pttacg", "tatham", "mbf", "avf", "evf", "rmv", "mvf", "rawvf", "evfs"};

/// Consumes nothing. A `stated` name from kBoardFormatNames outranks the content. Text that fits no rule gets
/// the role's plainest format, whose reader can say where it goes wrong. Throws Error if there is no reader.
[[nodiscard]] Format recognise(Input& input, Role role, std::string_view stated = {});

/// Whether a name in a folder is one that file managers and archivers leave there, and no input.
[[nodiscard]] bool is_clutter(std::string_view name);

/// Throws the Error for an input whose format does not suit its role.
[[noreturn]] void refuse_format(Input& input, Format format, Role role, std::string_view advice = {});

}  // namespace floodfront
