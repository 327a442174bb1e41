#include "io/boards/read_boards.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"
#include "io/boards/links/tatham.hpp"
#include "io/boards/mbf.hpp"
#include "io/boards/readers.hpp"
#include "io/boards/replays/replays.hpp"
#include "minesweeper/clicks/click_counter.hpp"

namespace floodfront {
namespace {

Layout read_layout(Input& input, Format format) {
  if (format == Format::kHexMbf) return read_hex_mbf(input);
  if (format == Format::kRawvf) return read_rawvf(input);
  if (format == Format::kTathamSave) return read_tatham_save(input);
  if (format == Format::kMetasweeperBoard) return read_metasweeper_board(input);
  if (!holds_boards(format))
    refuse_format(input, format, Role::kBoards,
                  format == Format::kJudgeGame ? "; use 'floodfront expand'" : "");
  ByteReader bytes(input);
  return read_binary_board(bytes, format);
}

/// Runs `read` with options that pass on a screenful of messages and the first fault, and count the rest.
void with_few_messages(const Input& input, const ReadOptions& options,
                       const std::function<void(const ReadOptions&)>& read) {
  constexpr std::int64_t kMostMessages = 20;
  std::int64_t shown = 0;
  std::int64_t faults = 0;
  std::array<std::int64_t, 2> left_out{};  // warnings, faults
  ReadOptions limited = options;
  limited.warn = [&](const Error& warning) {
    shown++ < kMostMessages ? options.warn(warning) : void(++left_out[0]);
  };
  limited.bad_line = [&](const Error& error) {
    const bool first = faults++ == 0;
    shown++ < kMostMessages || first ? options.bad_line(error) : void(++left_out[1]);
  };
  const auto count_the_rest = [&] {
    const Place place{.file = input.name()};
    if (left_out[0] > 0) options.warn(Error(place, "and " + counted(left_out[0], "more warning")));
    if (left_out[1] > 0) options.bad_line(Error(place, "and " + counted(left_out[1], "more bad line")));
  };
  try {
    read(limited);
  } catch (const Error&) {
    count_the_rest();
    throw;
  }
  count_the_rest();
}

void read_any(Input& input, Format format, const ReadOptions& options, const TakeBoard& take) {
  GridBuilder grid;
  const FinishBoard finish = [&](BoardPosition position) { take(position, {grid.finish()}); };
  if (format == Format::kJudgeCases) return read_judge_cases(input, options, grid, finish);
  if (format == Format::kBoardGrids) return read_bare_grids(input, options, grid, finish);

  const TakeLayout check = [&](BoardPosition position, Layout layout) {
    if (layout.recorded_3bv) check_recorded_3bv(layout, board_name(input, position), options.warn);
    take(position, std::move(layout.board));
  };
  if (format == Format::kEvfs)
    return for_each_in_evfs(
        input, options, [&](BoardPosition position, ByteReader& game) { check(position, read_evf(game)); });
  format == Format::kLinks ? read_board_list(input, options, check) : check({}, read_layout(input, format));
}

}  // namespace

std::string board_name(const Input& input, BoardPosition position) {
  if (position.line > 0) return formatted("{}:{}", input.name(), position.line);
  const bool numbered = position.judge_case || position.number > 1;
  return numbered ? formatted("{}#{}", input.name(), position.number) : input.name();
}

void read_boards(Input& input, Format format, const ReadOptions& options, const TakeBoard& take) {
  with_few_messages(input, options,
                    [&](const ReadOptions& limited) { read_any(input, format, limited, take); });
}

void count_clicks(Input& input, Format format, const ReadOptions& options, const TakeCount& take) {
  ClickCounter counter;
  const FinishBoard finish = [&](BoardPosition position) { take(position, counter.finish()); };
  if (format == Format::kJudgeCases) return read_judge_cases(input, options, counter, finish, take);
  if (format == Format::kBoardGrids)
    return with_few_messages(input, options, [&](const ReadOptions& limited) {
      read_bare_grids(input, limited, counter, finish);
    });
  read_boards(input, format, options, [&](BoardPosition position, const Board& board) {
    take(position, min_clicks(board, {.threads = options.execution.threads}));
  });
}

Layout read_binary_board(ByteReader& bytes, Format format) {
  constexpr std::array kReaders{read_avf, read_evf, read_rmv, read_mvf, read_first_in_evfs, read_binary_mbf};
  return kReaders.at(static_cast<std::size_t>(format))(bytes);
}

}  // namespace floodfront
