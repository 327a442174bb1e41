// The online judges: their limits, and how they read a program's output.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodfront::practice {

using Numbers = std::vector<std::int64_t>;

enum class GameKind : std::uint8_t { kClicks, kExpand };

/// How answers are written: `5 1` on one line, or a line for each case, as `#1 2` or `Case #1: 2`.
enum class Form : std::uint8_t { kPlain, kSwea, kKickStart };

enum class Language : std::uint8_t { kCpp, kC, kJava, kPython, kOther };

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
  std::int64_t stack_mb = 0;  ///< 0 leaves the stack as it is
};

struct Judge {
  std::string_view name;
  GameKind game;
  Form form;
  int most_cases;
  Limits limits;  ///< for C and C++
};

/// The first judge of each game is its default. Where a judge has no stack limit of its own, the stack
/// may take all the memory.
inline constexpr std::array<Judge, 4> kJudges{{
    {"swea", GameKind::kClicks, Form::kSwea, 20, {1, 256, 1}},
    {"kickstart", GameKind::kClicks, Form::kKickStart, 100, {30, 1024, 1024}},
    {"boj", GameKind::kExpand, Form::kPlain, 1, {2, 512, 512}},
    {"codeforces", GameKind::kExpand, Form::kPlain, 1, {2, 256, 256}},
}};

[[nodiscard]] constexpr bool is_native(Language language) {
  return language == Language::kCpp || language == Language::kC;
}

/// The judge's limits, with more time for the slower languages.
[[nodiscard]] Limits limits_for(const Judge& judge, Language language);

/// "wrong-answer", and so on.
[[nodiscard]] std::string_view name_of(Verdict verdict);

[[nodiscard]] std::string written(const Numbers& answer, Form form);

/// The `count` answers in `output`, whatever stands around them; nothing if it has more or fewer.
[[nodiscard]] std::optional<Numbers> numbers_in(std::string_view output, std::size_t count, Form form);

/// kPassed if `output` has the tokens of `answer` in that form, kWrongFormat if it has the right numbers
/// in another form, else kWrongAnswer.
[[nodiscard]] Verdict compare(std::string_view output, const Numbers& answer, Form form);

/// The pieces of `text` between any of the `separators`, without the empty ones.
[[nodiscard]] std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);

}  // namespace floodfront::practice
