// Minesweeper boards from any file that holds some: which format it is, and the reader for it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "floodfront/minesweeper.hpp"
#include "io/boards/text_boards.hpp"
#include "io/input.hpp"

namespace floodfront {

enum class BoardFormat : std::uint8_t {
  kText,    ///< judge input and text grids
  kPttacg,  ///< a list or table of PTTACG strings and links
  kTatham,  ///< a list or table of Simon Tatham's game IDs, or a saved game
  kMbf,     ///< binary or hex
  kAvf,
  kEvf,
  kRmv,
  kMvf,
  kRawvf,
};

/// What users call the formats, such as "text" and "avf", in the order of BoardFormat.
[[nodiscard]] std::vector<std::string> board_format_names();

/// The format of `input`, by its first bytes and its extension; kText if nothing else fits. Consumes
/// nothing. Throws Error for binary data in none of the formats.
[[nodiscard]] BoardFormat detect_board_format(Input& input);

/// Whether `text` holds a PTTACG string, a link or a game ID (sound or not), as a file's name would not.
[[nodiscard]] bool is_board_link(std::string_view text);

struct NamedBoard {
  /// The input's name; among several boards, with ":LINE" for a list or "#NUMBER" for text.
  std::string name{};
  Board board{};
  BoardPosition position{};
  /// The 3BV that the file claims for the board.
  std::optional<std::int64_t> recorded_3bv{};
};

struct BoardReadOptions {
  BoardTextOptions text{};  ///< its `warn` serves every format
  /// Receives the fault of a bad line in a list, after which reading goes on. If empty, it is thrown.
  std::function<void(const Error&)> bad_line{};
};

using TakeBoard = std::function<void(NamedBoard)>;

/// Hands each board to `take`, in order. Throws Error at a fault, after the boards before it, and if
/// there is no board at all.
void read_boards(Input& input, BoardFormat format, const BoardReadOptions& options, const TakeBoard& take);

}  // namespace floodfront
