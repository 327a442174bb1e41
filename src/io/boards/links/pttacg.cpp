#include "io/boards/links/pttacg.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"
#include "io/boards/layout.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr int kCellsPerDigit = 5;
constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";

/// What b=1, b=2 and b=3 stand for.
constexpr std::array<BoardSize, 3> kLevels{{{9, 9}, {16, 16}, {30, 16}}};

std::optional<std::string_view> parameter(std::string_view word, char name) {
  for (std::size_t at = word.find('=', 1); at != std::string_view::npos; at = word.find('=', at + 1)) {
    const bool whole_name = at == 1 || !is_letter_or_digit(word[at - 2]);
    if (!whole_name || (word[at - 1] | 0x20) != name) continue;
    const std::string_view rest = word.substr(at + 1);
    return rest.substr(0, rest.find_first_of("&#"));
  }
  return std::nullopt;
}

// The code is usually split in the middle. But some writers pad only the height, and turn 8x120 into "8120",
// so a split further left is taken if only that fits the length of the mines.
BoardSize size_of(std::string_view code, std::int64_t digits, const Place& place) {
  if (code.size() == 1 && code[0] >= '1' && code[0] <= '3') return kLevels[code[0] - '1'];
  std::optional<BoardSize> usual;
  for (std::size_t split = code.size() / 2; split > 0 && code.size() <= 16 && all_digits(code); --split) {
    const BoardSize size{*parse_integer(code.substr(0, split)), *parse_integer(code.substr(split))};
    const bool padded = split < code.size() / 2 && code[split] == '0';
    if (size.width == 0 || size.height == 0 || padded) continue;
    if ((size.width * size.height + kCellsPerDigit - 1) / kCellsPerDigit == digits) return size;
    if (!usual) usual = size;
  }
  if (usual) return *usual;
  throw Error(place, formatted("expected 1, 2, 3 or a width and a height after 'b=', found {}",
                               code.empty() ? "nothing" : in_quotes(code)));
}

}  // namespace

std::string pttacg_of(const Board& board) {
  const BoardSize size{board.width(), board.height()};
  if (!fits_pttacg(size.width, size.height))
    throw Error(formatted("expected 1 to {} cells a side for a PTTACG string, found {}x{}", kMaxPttacgSide,
                          size.width, size.height));
  const auto level = std::ranges::find(kLevels, size);
  const std::size_t places = std::to_string(std::max(size.width, size.height)).size();
  std::string text = level != kLevels.end()
                         ? formatted("b={}&m=", level - kLevels.begin() + 1)
                         : formatted("b={0:0{2}}{1:0{2}}&m=", size.width, size.height, places);
  std::vector<std::uint8_t> digits((board.mines.cells() + kCellsPerDigit - 1) / kCellsPerDigit);
  for_each_cell(board.mines, [&](std::int64_t x, std::int64_t y) {
    const std::int64_t cell = y * size.width + x;
    digits[cell / kCellsPerDigit] |= 1 << (kCellsPerDigit - 1 - cell % kCellsPerDigit);
  });
  for (const std::uint8_t digit : digits) text += kDigits[digit];
  return text;
}

bool looks_like_pttacg(std::string_view word) {
  const std::optional<std::string_view> size = parameter(word, 'b');
  return size && (std::ranges::all_of(*size, is_digit) || parameter(word, 'm'));
}

Board read_pttacg(std::string_view word, const Place& place) {
  const std::optional<std::string_view> code = parameter(word, 'b');
  if (!code)
    throw Error(place, formatted("expected a PTTACG string such as 'b=43&m=g20', found {}", in_quotes(word)));
  // Some writers leave `m` out for a board without mines, but far more often the link has lost its end.
  const std::optional<std::string_view> mines = parameter(word, 'm');
  if (!mines)
    throw Error(place,
                "the link is cut off: expected '&m=' and the mines after the size (all zeros for a board "
                "without mines; in a shell, put the link in quotes)");
  const BoardSize size = size_of(*code, std::ssize(*mines), place);
  return board_of_bitmap(size, digits_of_bitmap(size, *mines, kCellsPerDigit, "link", place), kCellsPerDigit,
                         place);
}

}  // namespace floodfront
