// The problem setter's validator: the judges' input to the byte, within Kick Start's limits.
#include "base/text.hpp"
#include "io/boards/readers.hpp"
#include "io/text/words.hpp"

namespace floodfront {
namespace {

constexpr std::int64_t kJudgeMaxCases = 100;
constexpr std::int64_t kJudgeMaxSide = 300;

class StrictReader {
 public:
  explicit StrictReader(Input& input) : input_(input) {}

  void read(BoardSink& sink) {
    if (input_.offset() > 0) throw Error(place_at(0), "expected a digit, found a byte order mark");
    const std::int64_t cases = read_number(kJudgeMaxCases, "a number of cases");
    for (std::int64_t number = 1; number <= cases; ++number) {
      const std::int64_t side = read_number(kJudgeMaxSide, "a size");
      sink.start(side);
      for (std::int64_t y = 0; y < side; ++y) read_row(static_cast<std::size_t>(side), sink);
      // What follows may show that this case was not meant to end here.
      const std::string_view next = input_.peek(1);
      if (number == cases && !next.empty()) refuse(0, "the end of the input");
      if (next.starts_with('.') || next.starts_with('*')) refuse(0, "the size of the next case");
      sink.finish({.number = number, .judge_case = true});
    }
  }

 private:
  std::int64_t read_number(std::int64_t most, std::string_view what) {
    constexpr std::size_t kLongestShown = 24;
    const std::string_view text = input_.peek(kLongestShown).substr(0, kLongestShown);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.empty()) refuse(0, what);
    const std::int64_t value = integer_between(digits, 1, most, what, place_at(0));
    if (digits.starts_with('0'))
      throw Error(place_at(0), "expected no leading zero, found " + in_quotes(digits));
    end_line(digits.size());
    return value;
  }

  void read_row(std::size_t side, BoardSink& sink) {
    const std::string_view cells = input_.peek(side).substr(0, side);
    const std::size_t sound = std::min(cells.find_first_not_of(".*"), cells.size());
    if (sound < side) refuse(sound, "'.' or '*'");
    add_row(cells, '*', sink);
    end_line(side);
  }

  void end_line(std::size_t length) {
    if (!input_.peek(length + 1).substr(length).starts_with('\n')) refuse(length, "a line feed");
    input_.skip(length + 1);
    ++line_;
  }

  [[nodiscard]] Place place_at(std::size_t at) const {
    return {.file = input_.name(), .line = line_, .column = static_cast<std::int64_t>(at) + 1};
  }

  [[noreturn]] void refuse(std::size_t at, std::string_view expected) {
    const std::string_view text = input_.peek(at + 4).substr(at);
    const bool marked =
        text.starts_with("\xEF\xBB\xBF") || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    const std::string found = text.empty()      ? "the end of the input"
                              : text[0] == '\n' ? "a line feed"
                              : text[0] == '\r' ? "a carriage return"
                              : marked          ? "a byte order mark"
                                                : quoted_character(text);
    throw Error(place_at(at), formatted("expected {}, found {}", expected, found));
  }

  Input& input_;
  std::int64_t line_ = 1;
};

}  // namespace

void read_strict_cases(Input& input, BoardSink& sink) { StrictReader(input).read(sink); }

}  // namespace floodfront
