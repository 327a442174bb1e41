#include "io/boards/mbf.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::size_t kHeaderBytes = 4;
constexpr std::size_t kMostBytes = kHeaderBytes + 2 * kMaxMbfSide * kMaxMbfSide;

/// Takes the next word, without any "0x", off the front of `text`. It is empty at the end.
std::string_view take_hex_word(std::string_view& text) {
  const auto gap = [](std::string_view rest) {
    return rest.starts_with(',') || rest.starts_with(';') ? std::size_t{1} : blank_length(rest);
  };
  while (const std::size_t length = gap(text)) text.remove_prefix(length);
  std::size_t length = 0;
  while (length < text.size() && gap(text.substr(length)) == 0) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word.size() > 2 && (word.starts_with("0x") || word.starts_with("0X")) ? word.substr(2) : word;
}

bool is_hex(std::string_view word) { return std::ranges::all_of(word, is_hex_digit); }

int byte_of(std::string_view hex) { return digit_value(hex[0]) << 4 | digit_value(hex[1]); }

}  // namespace

std::string mbf_of(const Board& board) {
  if (board.mines.cells() == 0 || std::max(board.width(), board.height()) > kMaxMbfSide)
    throw Error(formatted("expected 1 to {} cells a side for an MBF file, found {}x{}", kMaxMbfSide,
                          board.width(), board.height()));
  std::string bytes;
  const auto append = [&](std::int64_t first, std::int64_t second) {
    bytes += {static_cast<char>(first), static_cast<char>(second)};
  };
  const std::int64_t mines = board.mines.count();
  append(board.width(), board.height());
  append(mines >> 8, mines & 0xFF);
  for (std::int64_t y = 0; y < board.height(); ++y)
    for (std::int64_t word = 0; word < std::ssize(board.mines.row(y)); ++word)
      for_each_bit(board.mines.row(y)[word], [&](int bit) { append(word * kWordBits + bit, y); });
  return bytes;
}

Layout read_binary_mbf(ByteReader& bytes) {
  Layout layout{read_board_block(bytes, 0)};
  if (!bytes.rest().empty())
    throw Error(bytes.place(), formatted("expected the end of the file after {}, found more bytes",
                                         counted(layout.board.mines.count(), "mine")));
  return layout;
}

bool looks_like_hex_mbf(std::string_view head) {
  head.remove_prefix(std::min(head.find_first_not_of(" \t\r\n"), head.size()));
  std::string_view line = head.substr(0, head.find_first_of("\r\n"));
  const std::string_view first = take_hex_word(line);
  if (!is_hex(first)) return false;
  if (first.size() == 2) {  // A grid has one digit to a word, and a judge's first line has one word.
    const std::string_view second = take_hex_word(line);
    return second.size() == 2 && is_hex(second) && take_hex_word(line).size() == 2;
  }
  // Without spaces it could be a row of digits, but a row holds no letters and does not state its length.
  if (first.size() < 2 * kHeaderBytes || first.find_first_not_of("01") == std::string_view::npos)
    return false;
  const std::size_t mines = byte_of(first.substr(4)) << 8 | byte_of(first.substr(6));
  const bool only_line = head.find_first_not_of(" \t\r\n", first.size()) == std::string_view::npos;
  return !std::ranges::all_of(first, is_digit) || (only_line && first.size() == 2 * kHeaderBytes + 4 * mines);
}

Layout read_hex_mbf(Input& input) {
  Lines lines(input);
  std::string decoded;
  while (std::optional<std::string_view> line = lines.next()) {
    for (std::string_view word = take_hex_word(*line); !word.empty(); word = take_hex_word(*line)) {
      if (!is_hex(word))
        throw Error(lines.place_of(word), formatted("expected hex digits, found {}", in_quotes(word)));
      if (word.size() % 2 != 0)
        throw Error(lines.place_of(word),
                    formatted("a byte is cut off: expected hex digits in pairs, found {}", in_quotes(word)));
      if (decoded.size() + word.size() / 2 > kMostBytes)
        throw Error(lines.place_of(word),
                    formatted("is past the {} bytes of the largest MBF board", with_commas(kMostBytes)));
      for (; !word.empty(); word.remove_prefix(2)) decoded += static_cast<char>(byte_of(word));
    }
  }
  ByteReader bytes(input.name(), decoded);
  return read_binary_mbf(bytes);
}

}  // namespace floodfront
