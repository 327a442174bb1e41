#include "io/boards/mbf.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::size_t kHeaderBytes = 4;
constexpr std::size_t kMostBytes = kHeaderBytes + 2 * kMaxMbfSide * kMaxMbfSide;

/// The words of `spaced`, a line without its table marks, each without any "0x".
std::vector<std::string_view> hex_words(std::string_view spaced) {
  std::vector<std::string_view> words = split_words(spaced, kMostBytes + 1);
  for (std::string_view& word : words)
    if (word.size() > 2 && lower_case(word.substr(0, 2)) == "0x") word.remove_prefix(2);
  return words;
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
  for_each_cell(board.mines, append);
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
  const std::string line = without_table_marks(head.substr(0, head.find_first_of("\r\n")));
  const std::vector<std::string_view> words = hex_words(line);
  if (words.empty() || !is_hex(words[0])) return false;
  // A grid has one digit to a word, and a judge's first line has one word.
  const std::string_view first = words[0];
  if (first.size() == 2)
    return words.size() > 2 && words[1].size() == 2 && is_hex(words[1]) && words[2].size() == 2;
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
    const std::string spaced = without_table_marks(*line);
    for (std::string_view word : hex_words(spaced)) {
      word = line->substr(word.data() - spaced.data(), word.size());
      if (!is_hex(word)) lines.refuse(word, "hex digits");
      if (word.size() % 2 != 0) lines.refuse(word, "hex digits in pairs", "; a byte is cut off");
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
