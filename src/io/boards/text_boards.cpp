#include "io/boards/text_boards.hpp"

#include <utility>

#include "base/text.hpp"
#include "io/boards/counting_sink.hpp"
#include "io/boards/readers.hpp"
#include "io/text/csv.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::size_t kOpeningBytes = std::size_t{1} << 17;

class BuildingSink final : public BoardSink {
 public:
  explicit BuildingSink(std::function<void(BoardPosition, Board)> take) : take_(std::move(take)) {}

  void start(std::int64_t width) override {
    width_ = width;
    height_ = 0;
  }

  [[nodiscard]] RowSpace space(std::int64_t wanted) override {
    words_.resize(words_in(height_ + wanted));
    return {&words_[words_in(height_)], words_in(1), wanted};
  }

  void add(std::int64_t rows) override { height_ += rows; }
  [[nodiscard]] const Word* last_row() const override { return &words_[words_in(height_ - 1)]; }

  void finish(BoardPosition position) override {
    words_.resize(words_in(height_));
    take_(position, {BitGrid::from_words(width_, height_, std::exchange(words_, {}))});
  }

 private:
  [[nodiscard]] std::size_t words_in(std::int64_t rows) const { return words_for(width_) * rows; }

  std::function<void(BoardPosition, Board)> take_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<Word> words_;
};

bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

// The numbers on a line that holds nothing else, or none.
std::vector<std::string_view> numbers_on(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line, line.size());
  const auto is_number = [](std::string_view word) {
    return all_digits(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0));
  };
  return std::ranges::all_of(words, is_number) ? words : std::vector<std::string_view>{};
}

// The first three lines that are not blank, as far as they are near the start and matter to the layout.
std::vector<std::string> opening_lines(Input& input) {
  std::vector<std::string> lines;
  for (const std::size_t bytes : {std::size_t{64}, std::size_t{1} << 10, kOpeningBytes}) {
    lines = lines_ahead(input, bytes);
    std::erase(lines, "");
    if (lines.size() >= 3 || (!lines.empty() && numbers_on(lines[0]).empty())) break;
  }
  lines.resize(3);
  return lines;
}

// A lone number on the first line is a count of cases, unless it is the first row of a grid with digits.
bool starts_judge_input(const std::vector<std::string>& opening) {
  constexpr std::size_t kLongestCount = 18;
  const auto &first = opening[0], &second = opening[1], &third = opening[2];
  if (numbers_on(first).size() != 1) return false;
  if (first.size() == 1 || !all_digits(first) || second.starts_with('-')) return true;
  const auto as_wide = [&](const std::string& line) { return cells_of(line).size() == first.size(); };
  const auto is_count = [](const std::string& line) {
    return all_digits(line) && !line.starts_with('0') && line.size() <= kLongestCount;
  };
  // No case has rows as short as the number that gives its size.
  if (as_wide(second) && (as_wide(third) || !is_count(second))) return false;
  return is_count(first) || (all_digits(second) && !as_wide(second) && !third.empty() && !all_digits(third));
}

// Such as "10" over "11", and nothing more.
void refuse_tiny_bit_grid(Lines& lines, const std::vector<std::string>& opening) {
  const auto &first = opening[0], &second = opening[1];
  if (first.size() == 1 || !opening[2].empty() || (!second.empty() && second.size() != first.size())) return;
  if ((first + second).find_first_not_of("01") != std::string::npos) return;
  throw Error(lines.place_of(trimmed(*lines.next_filled())),
              "expected a board, found what is either cut-off judge input or a tiny grid of 0 and 1; for a "
              "grid, put spaces between the cells");
}

// Several numbers on the first line are a row of a grid only if each is one cell, spaced as the next row is.
void refuse_other_header(Lines& lines, const std::vector<std::string>& opening) {
  const std::vector<std::string_view> first = numbers_on(opening[0]);
  if (first.size() < 2) return;
  const std::size_t speeds = numbers_on(opening[1]).size();
  const bool other_game = first.size() == 3 && speeds > 0 && first[2] == std::to_string(speeds);
  const bool one_cell_each = cells_of(opening[0]).size() == first.size();
  if (!other_game && one_cell_each && split_words(opening[1], 2).size() != 1) return;
  const std::string_view line = trimmed(*lines.next_filled());
  throw Error(lines.place_of(line),
              formatted("expected a number of cases or a row of cells, found {}{}", in_quotes(line),
                        other_game ? ", which starts an expansion game; use 'floodfront expand'"
                                   : "; a grid needs no line with its size"));
}

// No grid starts with two lone numbers above 0 and then a row: the first would have no mine beside it.
void refuse_cases_in_table(Lines& lines, std::string_view first) {
  if (without_table_marks(first) == first) return;
  std::vector<std::string> rows = lines_ahead(lines.input(), kOpeningBytes);
  std::erase_if(rows, [](const std::string& row) { return is_empty_row(row) || declares_separator(row); });
  rows.resize(3);
  const auto is_count = [](const std::string& row) {
    return parse_integer(trimmed(without_table_marks(row))) > 0;
  };
  if (is_count(rows[0]) && is_count(rows[1]) && rows[2].find_first_of(".*") != std::string::npos)
    throw Error(lines.place_of(trimmed(*lines.next_filled())), std::string(kSavedAsTable));
}

void read_text(Input& input, const BoardTextOptions& options, BoardSink& sink) {
  if (options.strict) return read_strict_cases(input, sink);
  Lines lines(input);
  const std::vector<std::string> opening = opening_lines(input);
  if (starts_judge_input(opening)) {
    refuse_tiny_bit_grid(lines, opening);
    return read_judge_cases(lines, options.warn, sink);
  }
  refuse_other_header(lines, opening);
  refuse_cases_in_table(lines, opening[0]);
  read_bare_grids(lines, options.warn, sink);
}

}  // namespace

std::string board_name(const Input& input, BoardPosition position) {
  const bool numbered = position.judge_case || position.number > 1;
  return numbered ? formatted("{}#{}", input.name(), position.number) : input.name();
}

void read_text_boards(Input& input, const BoardTextOptions& options,
                      const std::function<void(BoardPosition, Board)>& take) {
  BuildingSink sink(take);
  read_text(input, options, sink);
}

void count_text_boards(Input& input, const BoardTextOptions& options, const Execution& execution,
                       const std::function<void(BoardPosition, std::int64_t clicks)>& take) {
  CountingSink sink(input, execution, take);
  read_text(input, options, sink);
}

}  // namespace floodfront
