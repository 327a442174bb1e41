// The readers of boards, one source file each. Of a replay only the layout is read, so a file whose mouse
// events are cut off or damaged still gives its board. replays/replays.hpp reads the events.
#pragma once

#include <functional>
#include <string_view>

#include "base/row_sink.hpp"
#include "io/boards/read_boards.hpp"
#include "io/text/lines.hpp"

namespace floodfront {

/// Called when the sink holds a board that is whole and sound.
using FinishBoard = std::function<void(BoardPosition)>;

/// With `take_count`, threads count the clicks of some cases by themselves, and those never reach `sink`.
void read_judge_cases(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish,
                      const TakeCount& take_count = {});

void read_bare_grids(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish);

/// Whether `line` reads `#k n` or `Case #k: n`.
[[nodiscard]] bool is_answer(std::string_view line);

/// Warns of the answers that come next. Throws Error, naming the `expected` end, if anything else does.
void skip_answers(Lines& lines, std::string_view expected, const Warn& warn);

/// Links one a line, or a column of them in a CSV or TSV table.
void read_board_list(Input& input, const ReadOptions& options, const TakeLayout& take);

inline constexpr std::string_view kRmvMagic = "*rmv";
inline constexpr std::string_view kMvfBanner = "\x11Minesweeper Clone";
inline constexpr std::string_view kMetasweeperMagic = "# MINESWEEPER-BOARD";

[[nodiscard]] Layout read_metasweeper_board(Input& input);
[[nodiscard]] Layout read_avf(ByteReader& bytes);
[[nodiscard]] Layout read_evf(ByteReader& bytes);
[[nodiscard]] Layout read_first_in_evfs(ByteReader& bytes);
[[nodiscard]] Layout read_rmv(ByteReader& bytes);
[[nodiscard]] Layout read_mvf(ByteReader& bytes);

/// Whether `head`, the start of a text, has a line that only RAWVF would have.
[[nodiscard]] bool looks_like_rawvf(std::string_view head);
[[nodiscard]] Layout read_rawvf(Input& input);

}  // namespace floodfront
