// The judges' input as people save it: T, then for each case N and N rows of `.` and `*`.
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/text/lines.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kMaxSquareSide = std::int64_t{1} << 16;
static_assert(kMaxSquareSide * kMaxSquareSide == kMaxCells);

// A row, sound or not, as opposed to a number, sound or not.
bool looks_like_row(std::string_view text) {
  if (text.find_first_of(".*") == std::string_view::npos) return false;
  return text.find_first_not_of("+-0123456789.eE") != std::string_view::npos ||
         std::ranges::count(text, '.') > 1 || text.starts_with('.');
}

class JudgeReader {
 public:
  JudgeReader(Lines& lines, BoardSink& sink) : lines_(lines), sink_(sink) {}

  void read(const Warn& warn) {
    const std::optional<std::string_view> first = next_line();
    if (!first) refuse_end("the number of cases");
    cases_ = integer_between(*first, 1, std::numeric_limits<std::int64_t>::max(), "a number of cases",
                             lines_.place_of(*first));
    while (number_ < cases_) {
      if (!held_) number_ += sink_.take_cases(lines_, number_ + 1, cases_);
      if (number_ < cases_) read_case();
    }

    const std::optional<std::string_view> rest = next_line();
    if (!rest) return;
    if (is_answer(*rest)) return skip_answers(lines_, *rest, warn);
    throw Error(lines_.place_of(*rest), formatted("expected the end of the input after {}, found {}",
                                                  counted(cases_, "case"), in_quotes(*rest)));
  }

 private:
  void read_case() {
    ++number_;
    const std::int64_t side = read_side();
    sink_.start(side);
    for (std::int64_t y = 0; y < side;) {
      y += take_clean_rows(lines_, {.width = side}, side - y, sink_);
      if (y < side) read_row(y++, side);
    }
    refuse_extra_row(side);
    sink_.finish({.number = number_, .judge_case = true});
  }

  std::int64_t read_side() {
    if (const std::optional<CaseHeader> header = held_ ? std::nullopt : clean_header(lines_.input())) {
      lines_.input().skip(header->bytes);
      lines_.count_skipped(1);
      return header->side;
    }
    const std::optional<std::string_view> line = next_line();
    const std::string what = formatted("the size of case {} of {}", number_, cases_);
    if (!line) refuse_end(what);
    const std::optional<std::int64_t> side = parse_integer(*line);
    if (side && *side >= 1 && *side <= kMaxSquareSide) return *side;
    const bool lone_case = number_ == 1 && looks_like_row(*line) && std::ssize(cells_of(*line)) == cases_;
    throw Error(lines_.place_of(*line),
                formatted("expected {}, from 1 to {}, found {}{}", what, with_commas(kMaxSquareSide),
                          in_quotes(*line),
                          lone_case ? "; for a single case, put a line with 1 before its size" : ""));
  }

  void read_row(std::int64_t y, std::int64_t side) {
    const auto what = [&] { return formatted("row {} of {} in case {}", y + 1, side, number_); };
    const std::optional<std::string_view> line = lines_.next_filled();
    if (!line) refuse_end(what());
    const std::string cells = cells_of(*line);
    const auto foreign = std::ranges::find_if(cells, [](char cell) { return (cell != '.') & (cell != '*'); });
    if (foreign != cells.end()) {
      const std::string_view text = trimmed(*line);
      Place place = lines_.place_of(text);
      if (parse_integer(text) || is_answer(text))
        throw Error(place, formatted("expected {}, found {}", what(), in_quotes(text)));
      place.column = column_of_cell(*line, foreign - cells.begin());
      throw Error(place, "expected '.' or '*', found " + quoted_character({foreign, cells.end()}));
    }
    check_row_width(lines_, *line, cells, side);
    add_row(cells, '*', sink_);
  }

  // A row too many means that the size is wrong or a row is doubled, so the case must get no answer.
  void refuse_extra_row(std::int64_t side) {
    if (clean_header(lines_.input())) return;
    held_ = next_line();
    if (held_ && looks_like_row(*held_))
      throw Error(lines_.place_of(*held_), formatted("expected {} in case {}, found another: {}",
                                                     counted(side, "row"), number_, in_quotes(*held_)));
  }

  // The next line that is not blank, trimmed.
  std::optional<std::string_view> next_line() {
    if (held_) return std::exchange(held_, std::nullopt);
    const std::optional<std::string_view> line = lines_.next_filled();
    return line ? std::optional(trimmed(*line)) : std::nullopt;
  }

  [[noreturn]] void refuse_end(std::string_view what) const {
    throw Error(lines_.end_place(), formatted("expected {}, found the end of the input", what));
  }

  Lines& lines_;
  BoardSink& sink_;
  std::int64_t cases_ = 0;
  std::int64_t number_ = 0;
  std::optional<std::string_view> held_;  // read, and not yet used
};

}  // namespace

void read_judge_cases(Lines& lines, const Warn& warn, BoardSink& sink) {
  JudgeReader(lines, sink).read(warn);
}

}  // namespace floodfront
