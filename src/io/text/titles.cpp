#include "io/text/titles.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace floodfront {

namespace {

// Such a line is a row with a slip in it, whatever the rest is.
bool is_mostly_cells(std::string_view line) {
  const std::vector<std::string> fields = loose_fields(line);
  if (fields.size() == 1) return 2 * std::ranges::count(fields[0], '#') >= std::ssize(fields[0]);
  return 2 * std::ranges::count_if(fields,
                                   [](const std::string& field) {
                                     return is_any_number(field) || means_missing(field) || field == "#" ||
                                            field == ".";
                                   }) >
         std::ssize(fields);
}

}  // namespace

// Of the letters, x, X and M are mines, and e and E stand in numbers.
bool looks_like_words(std::string_view line) {
  const auto is_letter = [](char byte) {
    const bool ascii = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    return (ascii && byte != 'x' && byte != 'X' && byte != 'M') || (byte & 0xC0) == 0xC0;
  };
  const std::string bare = without_blanks(line);
  return bare.find_first_not_of("0123456789.eE+-,;\"") != std::string::npos &&
         std::ranges::count_if(bare, is_letter) > 1 && bare.find("..") == std::string::npos &&
         bare.find('*') == std::string::npos && !is_mostly_cells(line);
}

void refuse_words(Lines& lines, std::string_view line, std::string_view expected,
                  const std::function<void(Input&)>& read) {
  constexpr std::size_t kBytesTried = std::size_t{1} << 20;
  const Place place = lines.place_of(trimmed(line));
  std::string cause = formatted("expected {}, found {}", expected, in_quotes(trimmed(line)));
  const bool cut = lines.input().peek(kBytesTried + 1).size() > kBytesTried;
  Input ahead = lines.input().text_ahead(kBytesTried);
  Lines below(ahead);
  std::string rows;
  std::int64_t count = 0;
  for (std::optional<std::string_view> next;
       (next = below.next()) && (count == 0 || !looks_like_words(*next));)
    if (count > 0 || !(looks_like_words(*next) || is_empty_row(*next))) (rows += *next) += '\n', ++count;

  bool is_title = true;
  try {
    Input grid = Input::of("", rows);
    read(grid);
  } catch (const Error& error) {
    is_title = cut && count > 1 && error.place().line >= count;  // only the cut was at fault
  }
  throw Error(place, is_title ? cause + "; remove any title or heading" : cause);
}

}  // namespace floodfront
