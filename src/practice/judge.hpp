// The online judges: their limits, and how they read a program's output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "practice/languages.hpp"

namespace floodfront::practice {

using Numbers = std::vector<std::int64_t>;

enum class GameKind : std::uint8_t { kClicks, kExpand };

/// How answers are written: `5 1` on one line, or a line for each case, as `#1 2` or `Case #1: 2`.
enum class Form : std::uint8_t { kPlain, kSwea, kKickStart };

enum class Verdict : std::uint8_t {
  kPassed,
  kWrongAnswer,
  kWrongFormat,
  kTimeLimit,
  kMemoryLimit,
  kCrash,
  kCompileError,
};

struct Limits {
  double seconds = 0;  ///< of CPU time
  std::int64_t memory_mb = 0;
  std::int64_t stack_mb = 0;           ///< 0 leaves the stack as it is
  bool lifts_recursion_limit = false;  ///< Python's own, whatever the program sets it to
};

/// What a judge states for a slower language.
struct Allowance {
  double seconds;
  std::int64_t memory_mb;
};

struct Judge {
  std::string_view name;
  GameKind game;
  Form form;
  int most_cases;
  Limits limits;  ///< for C and C++
  Allowance java;
  Allowance python;
};

/// The first judge of each game is its default. Where a judge has no stack limit of its own, the stack
/// may take all the memory.
inline constexpr std::array<Judge, 4> kJudges{{
    {"swea", GameKind::kClicks, Form::kSwea, 20, {1, 256, 1}, {2, 256}, {4, 256}},
    {"kickstart", GameKind::kClicks, Form::kKickStart, 100, {30, 1024, 1024}, {30, 1024}, {30, 1024}},
    {"boj", GameKind::kExpand, Form::kPlain, 1, {2, 512, 512}, {5, 1040}, {8, 1056}},
    {"codeforces", GameKind::kExpand, Form::kPlain, 1, {2, 256, 256}, {2, 256}, {2, 256}},
}};

/// What the verdict goes by: the judge's memory and stack, and for the slower languages more time than it
/// gives, so that a slow machine fails no right program.
[[nodiscard]] Limits limits_for(const Judge& judge, const Language& language);

/// The time that the judge itself gives, where that is known.
[[nodiscard]] std::optional<double> stated_seconds(const Judge& judge, const Language& language);

/// "wrong-answer", and so on.
[[nodiscard]] std::string_view name_of(Verdict verdict);
[[nodiscard]] std::string_view korean_name_of(Verdict verdict);

/// The form to hold `output` against, where both forms of clicks are accepted.
[[nodiscard]] inline Form clicks_form_of(std::string_view output) {
  return output.find("Case") == std::string_view::npos ? Form::kSwea : Form::kKickStart;
}

[[nodiscard]] std::string written(const Numbers& answer, Form form);

/// The `count` answers in `output`, whatever stands around them; nothing if it has more or fewer.
[[nodiscard]] std::optional<Numbers> numbers_in(std::string_view output, std::size_t count, Form form);

/// kPassed if `output` has the tokens of `answer` in that form, kWrongFormat if it has the right numbers
/// in another form, else kWrongAnswer.
[[nodiscard]] Verdict compare(std::string_view output, const Numbers& answer, Form form);

/// The pieces of `text` between any of the `separators`, without the empty ones.
[[nodiscard]] std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);

}  // namespace floodfront::practice
