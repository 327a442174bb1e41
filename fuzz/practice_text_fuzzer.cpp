// The texts that `check` reads from strangers: a source, a program's output and a sanitizer's report.
#include <algorithm>
#include <cstdlib>

// Fuzzers link the library alone, and these files belong to the program.
#include "practice/judge.cpp"
#include "practice/languages.cpp"
#include "practice/sources/file_slips.cpp"
#include "practice/sources/java.cpp"
#include "practice/sources/slips.cpp"
#include "practice/sources/tokens.cpp"
#include "practice/sources/visual_studio.cpp"
#include "practice/test_run.cpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront::practice;
  const std::string_view text(reinterpret_cast<const char*>(data), size);

  std::string source(text);
  hide_public_classes(source);
  for (std::size_t index = 0; index < size; ++index)
    if (source[index] != text[index] && source[index] != ' ') std::abort();

  // Mending moves no line, so that every later message still names the user's own.
  for (const char* name : {"c++", "python"}) {
    std::vector<Slip> slips = file_slips(text, language_named(name), "in", "out");
    std::ranges::move(visual_studio_slips(text, text), std::back_inserter(slips));
    if (std::ranges::count(mended(text, slips).text, '\n') != std::ranges::count(text, '\n')) std::abort();
    static_cast<void>(printing_lines(text, language_named(name)));
  }

  const Numbers answer{1, 12};
  for (const Form form : {Form::kPlain, Form::kSwea, Form::kKickStart})
    if (compare(text, answer, form) == Verdict::kPassed && numbers_in(text, answer.size(), form) != answer)
      std::abort();

  static_cast<void>(sanitizer_finding(text, "a.c"));
  return 0;
}
