// Any text gives boards or an Error. Counting and reading agree with each other and with the naive search,
// the fast path with the slow one, and whatever the strict reader takes means the same to the lenient one.
#include <cstdlib>
#include <string>
#include <vector>

#include "io/boards/read_boards.hpp"
#include "support/naive_clicks.hpp"

namespace floodfront {
namespace {

struct Outcome {
  std::vector<std::int64_t> clicks{};
  bool failed = false;
  friend bool operator==(const Outcome&, const Outcome&) = default;
};

Outcome outcome_of(std::string_view text, bool strict, bool naive) {
  Outcome outcome;
  Input input = Input::of("fuzz", text);
  try {
    const Format format = strict ? Format::kJudgeCases : recognise(input, Role::kBoards, "text");
    if (format == Format::kJudgeGame) return {.failed = true};
    if (naive) {
      read_boards(input, format, {.strict = strict}, [&](BoardPosition, const Board& board) {
        outcome.clicks.push_back(test::naive_min_clicks(board));
      });
    } else {
      count_clicks(input, format, {.strict = strict, .execution = {.threads = 1}},
                   [&](BoardPosition, std::int64_t clicks) { outcome.clicks.push_back(clicks); });
    }
  } catch (const Error& error) {
    if (error.place().line < 1 || error.place().column < 1) std::abort();
    outcome.failed = true;
  }
  return outcome;
}

// A tab at the end of each line means nothing, and keeps every row off the fast path.
std::string with_tabs(std::string_view text) {
  std::string tabbed;
  for (const char byte : text) tabbed += byte == '\n' ? "\t\n" : std::string(1, byte);
  return tabbed;
}

void check(std::string_view text) {
  const Outcome counted = outcome_of(text, false, false);
  if (counted != outcome_of(text, false, true)) std::abort();
  const Outcome strict = outcome_of(text, true, false);
  if (!strict.failed && strict != counted) std::abort();
  const bool plain = text.find_first_not_of(".*xM0123456789 \n") == std::string_view::npos;
  if (plain && counted != outcome_of(with_tabs(text), false, false)) std::abort();
}

}  // namespace
}  // namespace floodfront

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  floodfront::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
