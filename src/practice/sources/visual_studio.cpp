// What Visual Studio's compiler has and the judges' compilers lack, with a stand-in for each.
#include <algorithm>

#include "practice/sources/slips.hpp"
#include "practice/sources/tokens.hpp"

namespace floodfront::practice {
namespace {

// Microsoft's functions take the size of the buffer after each %s, %c and %[, which scanf must not be given.
// The stand-ins do without <string.h>, whose `index` is the name of many a global variable.
constexpr std::string_view kScanning = R"(
#include <stdarg.h>
#include <stdio.h>
static int floodfront_scan(FILE* file, const char* text, const char* format, ...) {
  void* to[16] = {0};
  int count = 0;
  va_list given;
  va_start(given, format);
  for (const char* at = format; count < 16 && (at = __builtin_strchr(at, '%')) != NULL && at[1] != 0;) {
    const int stores = at[1] != '*' && at[1] != '%';
    at += 1 + __builtin_strspn(at + 1, "*0123456789hljztL");
    if (stores) to[count++] = va_arg(given, void*);
    if (stores && __builtin_strchr("sc[", *at) != NULL) va_arg(given, unsigned);
    if (*at != 0) ++at;
  }
  va_end(given);
#define FLOODFRONT_TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], \
    to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
  return file != NULL ? fscanf(file, format, FLOODFRONT_TARGETS) : sscanf(text, format, FLOODFRONT_TARGETS);
}
#define scanf_s(...) floodfront_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) floodfront_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) floodfront_scan(NULL, text, __VA_ARGS__)
)";

// The project's own header, if it lies beside the source, since it may hold the program's includes. One
// that comes with targetver.h needs the Windows SDK.
constexpr std::string_view kProjectHeader = R"(
#if __has_include("targetver.h")
#include <stdio.h>
#elif __has_include("pch.h")
#include "pch.h"
#elif __has_include("stdafx.h")
#include "stdafx.h"
#else
#include <stdio.h>
#endif
)";

constexpr std::string_view kReadLine = R"(
#include <stdio.h>
static char* floodfront_line(char* line, int size) {
  if (fgets(line, size, stdin) == NULL) return NULL;
  const size_t length = __builtin_strcspn(line, "\n");
  if (line[length] == 0) getchar();
  line[length] = 0;
  return line;
}
#define FLOODFRONT_LINE(line, size, ...) floodfront_line(line, size)
#define gets_s(...) FLOODFRONT_LINE(__VA_ARGS__, sizeof(__VA_ARGS__), 0)
)";

struct Extra {
  std::string_view words;
  std::string_view definitions;
};

constexpr std::array<Extra, 10> kExtras{{
    {kProjectHeaders, kProjectHeader},
    {"conio.h windows.h Windows.h tchar.h crtdbg.h", ""},
    {"scanf_s fscanf_s sscanf_s", kScanning},
    {"gets_s", kReadLine},
    {"printf_s", "#define printf_s printf\n"},
    {"fprintf_s", "#define fprintf_s fprintf\n"},
    {"fopen_s", "#define fopen_s(to, ...) ((*(to) = fopen(__VA_ARGS__)) == NULL)\n"},
    {"freopen_s", "#define freopen_s(to, ...) ((*(to) = freopen(__VA_ARGS__)) == NULL)\n"},
    {"_getch", "#define _getch() 0\n"},
    {"__int64", "#define __int64 long long\n"},
}};

// Compilers put the name at fault in quotes, or before a colon. The lines that they echo do neither.
bool complains_of(std::string_view message, const std::string& word) {
  return std::ranges::any_of(std::array{"'", "’", ":"},
                             [&](const char* end) { return message.find(word + end) != std::string::npos; });
}

// The tokens of the `#include` that starts at `first`; 0 if there is none. Sets the header's name.
std::size_t include_length(const std::vector<Token>& tokens, std::size_t first, std::string& header) {
  if (first + 2 >= tokens.size() || tokens[first].text != "#" || tokens[first + 1].text != "include")
    return 0;
  const Token& name = tokens[first + 2];
  if (name.is_literal()) {
    header = name.text.substr(1, name.text.size() - 2);
    return 3;
  }
  if (first + 6 >= tokens.size() || tokens[first + 6].text != ">" || tokens[first + 6].line != name.line)
    return 0;
  header = std::string(tokens[first + 3].text) + ".h";
  return 7;
}

Edit replacing(std::string_view source, const Token& token, const char* text) {
  return {static_cast<std::size_t>(token.text.data() - source.data()), token.text.size(), text};
}

}  // namespace

std::optional<Slip> void_main_slip(std::string_view source) {
  // A bare `return;` needs a function that returns nothing.
  constexpr std::string_view kPlain = "void floodfront_main();\nint main() { floodfront_main(); }\n";
  constexpr std::string_view kWithArguments =
      "void floodfront_main(int, char**);\nint main(int count, char** words) { floodfront_main(count, "
      "words); }\n";
  const std::vector<Token> tokens = tokens_in(source, language_named("c++"));
  for (std::size_t index = 0; index + 3 < tokens.size(); ++index)
    if (tokens[index].text == "void" && tokens[index + 1].text == "main")
      return Slip{.kind = SlipKind::kVisualStudio,
                  .lines = {tokens[index].line},
                  .word = "void main",
                  .edits = {replacing(source, tokens[index + 1], "floodfront_main")},
                  .definitions = tokens[index + 3].text == "int" ? kWithArguments : kPlain};
  return std::nullopt;
}

std::vector<Slip> visual_studio_slips(std::string_view source, std::string_view message) {
  const std::vector<Token> tokens = tokens_in(source, language_named("c++"));
  std::vector<Slip> slips;
  const auto note = [&](const std::string& word, std::string_view definitions, const Token& token) -> Slip& {
    auto slip = std::ranges::find(slips, word, &Slip::word);
    if (slip == slips.end())
      slip = slips.insert(slip, {.kind = SlipKind::kVisualStudio, .word = word, .definitions = definitions});
    if (slip->lines.empty() || slip->lines.back() != token.line) slip->lines.push_back(token.line);
    return *slip;
  };
  if (std::optional<Slip> slip = void_main_slip(source); slip && complains_of(message, "main"))
    slips.push_back(*std::move(slip));
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    std::string word(tokens[index].text);
    const std::size_t directive = include_length(tokens, index, word);
    const auto extra =
        std::ranges::find_if(kExtras, [&](const Extra& row) { return is_listed(word, row.words); });
    if (extra == kExtras.end() || !complains_of(message, word)) continue;
    Slip& slip = note(word, extra->definitions, tokens[index]);
    for (std::size_t part = 0; part < directive; ++part)
      slip.edits.push_back(replacing(source, tokens[index + part], ""));
    if (directive > 0) index += directive - 1;
  }
  return slips;
}

}  // namespace floodfront::practice
