// The judges' input: T, then for each case N and N rows of `.` and `*`.
#include <algorithm>

#include "base/text.hpp"
#include "base/threads.hpp"
#include "io/boards/readers.hpp"
#include "io/text/rows.hpp"
#include "io/text/words.hpp"
#include "minesweeper/clicks/click_counter.hpp"

namespace floodfront {
namespace {

// Kick Start's limits, and ours.
constexpr std::int64_t kJudgeMaxCases = 100;
constexpr std::int64_t kJudgeMaxSide = 300;
constexpr std::int64_t kMaxSquareSide = std::int64_t{1} << 16;
static_assert(kMaxSquareSide * kMaxSquareSide == kMaxCells);

// A row, sound or not, as opposed to a number, sound or not.
bool looks_like_row(std::string_view text) {
  if (text.find_first_of(".*") == std::string_view::npos) return false;
  return text.find_first_not_of("+-0123456789.eE") != std::string_view::npos ||
         std::ranges::count(text, '.') > 1 || text.starts_with('.');
}

class CaseReader {
 public:
  CaseReader(Lines& lines, std::int64_t cases, const Execution& execution)
      : lines_(lines), rows_(lines, execution), cases_(cases) {}

  void read(std::int64_t number, RowSink& sink) {
    const std::int64_t side = read_side(number);
    sink.start(side);
    rows_.start(side);
    rows_.read_to(side, side, {}, sink);
    // A row too many means that the size is wrong or a row is doubled, so the case must get no answer.
    const bool must_end = lines_.strict() && number == cases_;
    if (!must_end && clean_side().bytes > 0) return;
    const std::optional<std::string_view> next = lines_.next_filled();
    if (next && (must_end || looks_like_row(trimmed(*next))))
      lines_.refuse(*next, formatted("the end of case {} after {}", number, counted(side, "row")));
    if (next) lines_.put_back();
  }

 private:
  struct SideLine {
    std::int64_t side = 0;
    std::size_t bytes = 0;
  };

  // The next line, if it is up to four digits and then LF or CRLF. Lines is too slow for tiny cases.
  SideLine clean_side() {
    constexpr std::size_t kMostDigits = 4;
    const std::string_view text = lines_.input().peek(kMostDigits + 2);
    SideLine line;
    while (line.bytes < std::min(kMostDigits, text.size()) && is_digit(text[line.bytes]))
      line.side = 10 * line.side + (text[line.bytes++] - '0');
    if (text.substr(line.bytes).starts_with('\r')) ++line.bytes;
    return line.side > 0 && text.substr(line.bytes++).starts_with('\n') ? line : SideLine{};
  }

  std::int64_t read_side(std::int64_t number) {
    if (const SideLine line = clean_side(); line.bytes > 0 && !lines_.strict()) {
      lines_.input().skip(line.bytes);
      lines_.count_skipped(1);
      return line.side;
    }
    const std::string what = formatted("the size of case {} of {}", number, cases_);
    if (const std::string_view line = lines_.expect(what);
        number == 1 && looks_like_row(line) && std::ssize(without_blanks(line)) == cases_)
      lines_.refuse(line, what, "; for a single case, put a line with 1 before its size");
    lines_.put_back();
    const std::int64_t longest = lines_.strict() ? kJudgeMaxSide : kMaxSquareSide;
    return lines_.integer(read_judge_line(lines_, 1, what)[0], 1, longest, what + ",");
  }

  Lines& lines_;
  RowReader rows_;
  std::int64_t cases_;
};

// Such as "10" over "11", and nothing more.
void refuse_tiny_bit_grid(Lines& lines) {
  const std::string_view all = lines.input().peek(64);
  if (all.size() < 64 && all.find_first_not_of("01 \r\n") == std::string_view::npos &&
      all.find_first_of(" \r\n") > 1)
    lines.refuse(lines.expect("a board"), "a board",
                 ", which starts cut-off judge input or a tiny grid of 0 and 1; for a grid, put spaces "
                 "between the cells");
}

// The sound cases that start in one part of a file, as far as they follow each other.
struct CountedPart {
  std::int64_t start = 0;
  std::int64_t end = 0;
  std::int64_t lines = 0;
  std::vector<std::int64_t> clicks{};
};

CountedPart count_part(Input text, bool at_case, std::int64_t limit, ClickCounter& counter) {
  CountedPart part;
  Lines lines(text);
  try {
    // Rows have no digits, so the first line that starts with one starts a case.
    while (!at_case && text.offset() < limit && lines.next()) at_case = is_digit(*text.peek(1).data());
    part.start = part.end = text.offset();
    const std::int64_t lines_before = lines.number();
    for (CaseReader reader(lines, 0, {.threads = 1}); part.end < limit; part.end = text.offset()) {
      reader.read(0, counter);
      part.clicks.push_back(counter.finish());
      part.lines = lines.number() - lines_before;
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the main reader comes to it, and knows its line
  }
  return part;
}

// Has threads count the cases after the `done`, in parts of the coming bytes that are cut without knowing
// where cases start. A part counts only if it starts exactly where those before it end. Returns where the
// parts end.
std::int64_t count_ahead(Lines& lines, std::int64_t& done, std::int64_t cases, const Execution& execution,
                         const TakeCount& take) {
  constexpr std::int64_t kLeastPartBytes = std::int64_t{512} << 10;
  constexpr std::int64_t kMostCaseBytes = std::int64_t{4} << 20;  // threads share a larger one's rows
  Input& input = lines.input();
  const int threads = thread_count(execution);
  const std::int64_t start = input.offset();
  const std::int64_t left = input.size().value_or(0) - start;
  const std::int64_t case_bytes = left / (cases - done);
  const std::int64_t part_bytes = std::max(kLeastPartBytes, 8 * std::min(case_bytes, kMostCaseBytes));
  const std::int64_t count = std::min<std::int64_t>((left + part_bytes - 1) / part_bytes, 16 * threads);
  if (threads == 1 || count < 4 || case_bytes > kMostCaseBytes) return start + part_bytes;

  std::vector<ClickCounter> counters(std::min<std::int64_t>(threads, count));
  std::vector<CountedPart> parts(count);
  parallel_for(count, threads, [&](std::int64_t index, int worker) {
    const std::int64_t from = start + index * part_bytes;
    parts[index] =
        count_part(input.from(index == 0 ? from : from - 1), index == 0, from + part_bytes, counters[worker]);
    if (worker == 0) report_progress(execution, parts[index].end, *input.size());
  });
  for (const CountedPart& part : parts) {
    if (part.start != input.offset() || std::ssize(part.clicks) > cases - done) continue;
    for (const std::int64_t clicks : part.clicks) take({.number = ++done, .judge_case = true}, clicks);
    input.seek(part.end);
    lines.count_skipped(part.lines);
  }
  return start + count * part_bytes;
}

}  // namespace

void read_judge_cases(Input& input, const ReadOptions& options, RowSink& sink, const FinishBoard& finish,
                      const TakeCount& take_count) {
  Lines lines(input, options.strict);
  if (!options.strict) refuse_tiny_bit_grid(lines);
  const std::int64_t cases = lines.integer(read_judge_line(lines, 1, "a number of cases")[0], 1,
                                           options.strict ? kJudgeMaxCases : kNoLimit, "a number of cases");
  CaseReader reader(lines, cases, options.execution);
  for (std::int64_t done = 0, tried_to = 0; done < cases;) {
    if (take_count && !options.strict && input.offset() >= tried_to) {
      tried_to = count_ahead(lines, done, cases, options.execution, take_count);
    } else {
      reader.read(++done, sink);
      finish({.number = done, .judge_case = true});
    }
  }
  skip_answers(lines, "the end of the input after " + counted(cases, "case"), options.warn);
}

bool is_answer(std::string_view line) {
  if (line.find('#') == std::string_view::npos) return false;
  std::vector<std::string_view> words = split_words(line, 4);
  if (words.size() == 3 && lower_case(words[0]) == "case" && words[1].ends_with(':'))
    words = {words[1].substr(0, words[1].size() - 1), words[2]};
  return words.size() == 2 && words[0].starts_with('#') && parse_integer(words[0].substr(1)) &&
         parse_integer(words[1]);
}

void skip_answers(Lines& lines, std::string_view expected, const Warn& warn) {
  std::optional<Place> first;
  while (const std::optional<std::string_view> line = lines.next_filled()) {
    if (!is_answer(*line)) lines.refuse(*line, first ? "another answer or the end of the input" : expected);
    if (!first) first = lines.place_of(trimmed(*line));
  }
  if (first) warn(Error(*first, "ignoring the expected answers after the last board"));
}

}  // namespace floodfront
