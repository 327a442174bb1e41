#include "support/board_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "io/boards/links/pttacg.hpp"
#include "io/boards/mbf.hpp"
#include "io/boards/read_boards.hpp"
#include "io/boards/replays/replays.hpp"

namespace floodfront::test {
namespace {

/// The boards before the first fault that ends the reading.
std::vector<Board> boards_in(std::string_view name, std::string_view bytes,
                             std::optional<BoardFormat> format) {
  std::vector<Board> boards;
  try {
    Input input = Input::of(std::string(name), bytes);
    const auto ignore = [](const Error&) {};
    read_boards(input, format ? *format : detect_board_format(input), {{.warn = ignore}, ignore},
                [&](NamedBoard named) { boards.push_back(std::move(named.board)); });
  } catch (const Error& error) {
    if (error.place().file != name || error.cause().empty()) std::abort();
  }
  return boards;
}

/// Straight from the format's reader, which for a binary one copies nothing. Throws Error.
Board replay_board(BoardFormat format, std::string_view bytes) {
  if (format == BoardFormat::kRawvf) {
    Input input = Input::of("", bytes);
    return read_rawvf(input).board;
  }
  ByteReader reader("", bytes);
  const auto read = format == BoardFormat::kAvf   ? read_avf
                    : format == BoardFormat::kEvf ? read_evf
                    : format == BoardFormat::kRmv ? read_rmv
                                                  : read_mvf;
  return read(reader).board;
}

bool survives_writing(const Board& board) {
  if (!fits_pttacg(board.width(), board.height())) return true;
  if (boards_in("copy", pttacg_of(board), std::nullopt) != std::vector{board}) return false;
  return std::max(board.width(), board.height()) > kMaxMbfSide ||
         boards_in("copy.mbf", mbf_of(board), std::nullopt) == std::vector{board};
}

}  // namespace

std::int64_t first_misread_prefix(std::string_view name, std::string_view bytes, std::size_t layout_bytes) {
  const std::vector<Board> whole = boards_in(name, bytes, std::nullopt);
  if (whole.empty()) return std::ssize(bytes);
  for (std::size_t length = 0; length < bytes.size(); length += length < layout_bytes ? 1 : length / 16) {
    const std::vector<Board> cut = boards_in(name, bytes.substr(0, length), std::nullopt);
    if (!cut.empty() && cut != whole) return static_cast<std::int64_t>(length);
  }
  Input input = Input::of(std::string(name), bytes);
  const BoardFormat format = detect_board_format(input);
  for (std::size_t length = layout_bytes; length < bytes.size(); ++length)
    if (replay_board(format, bytes.substr(0, length)) != whole[0]) return static_cast<std::int64_t>(length);
  return -1;
}

void fuzz_board_file(std::string_view format_name, const std::uint8_t* data, std::size_t size) {
  const std::vector<std::string> names = board_format_names();
  std::optional<BoardFormat> format;
  if (!format_name.empty())
    format = static_cast<BoardFormat>(std::ranges::find(names, format_name) - names.begin());

  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::vector<Board> whole = boards_in("input", bytes, format);
  if (!std::ranges::all_of(whole, survives_writing)) std::abort();

  const bool one_board = format && format != BoardFormat::kPttacg && format != BoardFormat::kTatham;
  if (!one_board || whole.empty()) return;
  const std::vector<Board> cut =
      boards_in("input", bytes.substr(0, std::hash<std::string_view>()(bytes) % size), format);
  if (!cut.empty() && cut != whole) std::abort();
}

}  // namespace floodfront::test
