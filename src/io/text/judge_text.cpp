#include "io/text/judge_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "io/text/csv.hpp"
#include "io/text/words.hpp"

namespace floodfront {

std::vector<std::string_view> read_judge_line(Lines& lines, std::size_t count, std::string_view what) {
  const std::string_view line = lines.expect(what);
  // A spreadsheet may also have rewritten the rows as numbers, so its files are not read.
  if (const std::string bare = without_table_marks(line);
      declares_separator(line) || (bare != line && (is_empty_row(line) || split_words(bare, count + 1).size() == count)))
    throw Error(lines.place_of(trimmed(line)),
                "expected the judges' input as plain text, found it saved as a table; remove the commas, "
                "semicolons and quotes");
  std::vector<std::string_view> words = split_words(line, count + 1);
  if (words.size() != count) lines.refuse(line, what);
  if (!lines.strict()) return words;

  std::string exact;
  for (const std::string_view word : words) {
    const std::optional<std::int64_t> number = parse_integer(word);
    exact += (exact.empty() ? "" : " ") + (number ? std::to_string(*number) : std::string(word));
  }
  if (line != exact)
    throw Error(lines.place_of(line.substr(std::ranges::mismatch(line, exact).in1 - line.begin())),
                formatted("expected exactly {}, found {}", in_quotes(exact), in_quotes(line)));
  return words;
}

}  // namespace floodfront
