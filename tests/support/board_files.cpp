#include "support/board_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "io/boards/links/pttacg.hpp"
#include "io/boards/mbf.hpp"
#include "io/boards/read_boards.hpp"
#include "io/boards/readers.hpp"

namespace floodfront::test {
namespace {

/// The boards before the first fault that ends the reading.
std::vector<Board> boards_in(std::string_view name, std::string_view bytes, std::string_view stated = {}) {
  std::vector<Board> boards;
  try {
    Input input = Input::of(std::string(name), bytes);
    const auto ignore = [](const Error&) {};
    read_boards(input, recognise(input, Role::kBoards, stated), {.bad_line = ignore},
                [&](BoardPosition, Board board) { boards.push_back(std::move(board)); });
  } catch (const Error& error) {
    if (error.place().file != name || error.cause().empty()) std::abort();
  }
  return boards;
}

/// Straight from the format's reader, which for a binary one copies nothing. Throws Error.
Board replay_board(Format format, std::string_view bytes) {
  if (format == Format::kRawvf) {
    Input input = Input::of("", bytes);
    return read_rawvf(input).board;
  }
  ByteReader reader("", bytes);
  return read_binary_board(reader, format).board;
}

bool survives_writing(const Board& board) {
  if (!fits_pttacg(board.width(), board.height())) return true;
  if (boards_in("copy", pttacg_of(board)) != std::vector{board}) return false;
  return std::max(board.width(), board.height()) > kMaxMbfSide ||
         boards_in("copy.mbf", mbf_of(board)) == std::vector{board};
}

}  // namespace

std::int64_t first_misread_prefix(std::string_view name, std::string_view bytes, std::size_t layout_bytes) {
  const std::vector<Board> whole = boards_in(name, bytes);
  if (whole.empty()) return std::ssize(bytes);
  for (std::size_t length = 0; length < bytes.size(); length += length < layout_bytes ? 1 : length / 16) {
    const std::vector<Board> cut = boards_in(name, bytes.substr(0, length));
    if (!cut.empty() && cut != whole) return static_cast<std::int64_t>(length);
  }
  Input input = Input::of(std::string(name), bytes);
  const Format format = recognise(input, Role::kBoards);
  for (std::size_t length = layout_bytes; length < bytes.size(); ++length)
    if (replay_board(format, bytes.substr(0, length)) != whole[0]) return static_cast<std::int64_t>(length);
  return -1;
}

void fuzz_board_file(std::string_view format_name, const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::vector<Board> whole = boards_in("input", bytes, format_name);
  if (!std::ranges::all_of(whole, survives_writing)) std::abort();

  const bool one_board = !format_name.empty() && format_name != "pttacg" && format_name != "tatham";
  if (!one_board || whole.empty()) return;
  const std::vector<Board> cut =
      boards_in("input", bytes.substr(0, std::hash<std::string_view>()(bytes) % size), format_name);
  if (!cut.empty() && cut != whole) std::abort();
}

}  // namespace floodfront::test
