// The one table of the languages that `check` knows.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace floodfront::practice {

/// What a built program runs on.
enum class Runtime : std::uint8_t { kMachine, kJvm, kPython, kNode, kUnknown };

/// Whose limits a language gets: those of C++, of Java or of Python.
enum class Pace : std::uint8_t { kCpp, kJava, kPython };

/// Lists are separated by spaces.
struct Language {
  std::string_view name;  ///< in flags and reports
  std::string_view title{};
  std::string_view extensions{};
  Runtime runtime = Runtime::kUnknown;
  Pace pace = Pace::kPython;
  bool has_stated_allowance = false;  ///< the time that SWEA and BOJ give it is known
  std::string_view compilers{};       ///< the first that is installed serves
  std::string_view arguments{};       ///< SOURCE stands for the file
  std::string_view dialects{};        ///< last arguments, tried in turn, since the judges offer several
  bool is_c_family = false;           ///< it has headers, sanitizers and Visual Studio's extras
  bool needs_utf8 = false;            ///< its compiler refuses other bytes, even in a comment
  std::string_view print_calls{};
};

inline constexpr std::string_view kCArguments =
    "SOURCE -o solution -O2 -w -DONLINE_JUDGE -idirafter include -lm";

inline constexpr std::array<Language, 9> kLanguages{{
    {.name = "c++",
     .title = "C++",
     .extensions = "cpp cc cxx c++",
     .runtime = Runtime::kMachine,
     .pace = Pace::kCpp,
     .has_stated_allowance = true,
     .compilers = "g++ clang++ c++",
     .arguments = kCArguments,
     .dialects = "-std=gnu++17 -std=gnu++20 -std=gnu++14 -std=gnu++11",
     .is_c_family = true,
     .print_calls = "cout printf printf_s puts putchar"},
    {.name = "c",
     .title = "C",
     .extensions = "c",
     .runtime = Runtime::kMachine,
     .pace = Pace::kCpp,
     .has_stated_allowance = true,
     .compilers = "gcc clang cc",
     .arguments = kCArguments,
     .dialects = "-std=gnu11 -std=gnu2x",
     .is_c_family = true,
     .print_calls = "printf printf_s puts putchar"},
    {.name = "java",
     .title = "Java",
     .extensions = "java",
     .runtime = Runtime::kJvm,
     .pace = Pace::kJava,
     .has_stated_allowance = true,
     .compilers = "javac",
     .arguments = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -proc:none -cp classes -d classes "
                  "SOURCE -encoding",
     .dialects = "UTF-8 MS949 ISO-8859-1",
     .print_calls = "print println printf write append"},
    {.name = "python",
     .title = "Python",
     .extensions = "py",
     .runtime = Runtime::kPython,
     .pace = Pace::kPython,
     .has_stated_allowance = true,
     .compilers = "python3 python",
     .arguments = "check_syntax.py SOURCE",
     .print_calls = "print write"},
    {.name = "kotlin",
     .title = "Kotlin",
     .extensions = "kt",
     .runtime = Runtime::kJvm,
     .pace = Pace::kJava,
     .compilers = "kotlinc",
     .arguments =
         "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -nowarn -include-runtime -d solution.jar SOURCE",
     .print_calls = "print println write append"},
    {.name = "javascript",
     .title = "JavaScript",
     .extensions = "js cjs mjs",
     .runtime = Runtime::kNode,
     .pace = Pace::kPython,
     .compilers = "node nodejs",
     .arguments = "--check SOURCE",
     .print_calls = "log write"},
    {.name = "go",
     .title = "Go",
     .extensions = "go",
     .runtime = Runtime::kMachine,
     .pace = Pace::kJava,
     .compilers = "go",
     .arguments = "build -o solution SOURCE",
     .needs_utf8 = true,
     .print_calls = "Print Println Printf Fprint Fprintln Fprintf"},
    {.name = "rust",
     .title = "Rust",
     .extensions = "rs",
     .runtime = Runtime::kMachine,
     .pace = Pace::kCpp,
     .compilers = "rustc",
     .arguments = "SOURCE -o solution -O -A warnings",
     .dialects = "--edition=2021 --edition=2018",
     .needs_utf8 = true,
     .print_calls = "print println write writeln"},
    {.name = "other"},
}};

inline constexpr const Language& kOtherLanguage = kLanguages.back();

/// `name` is in the table.
[[nodiscard]] const Language& language_named(std::string_view name);

/// By the extension; kOtherLanguage if it is none that can be compiled.
[[nodiscard]] const Language& language_of_source(std::string_view path);

[[nodiscard]] inline bool can_be_built(const Language& language) { return !language.compilers.empty(); }

/// Whether `word` is in a list that is separated by spaces.
[[nodiscard]] bool is_listed(std::string_view word, std::string_view list);

}  // namespace floodfront::practice
