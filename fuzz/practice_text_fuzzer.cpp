// The texts that `check` reads from strangers: a Java source, a program's output and a sanitizer's report.
#include <cstdlib>

// Fuzzers link the library alone, and these files belong to the program.
#include "practice/judge.cpp"
#include "practice/running/java.cpp"
#include "practice/test_run.cpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront::practice;
  const std::string_view text(reinterpret_cast<const char*>(data), size);

  std::string source(text);
  hide_public_classes(source);
  for (std::size_t index = 0; index < size; ++index)
    if (source[index] != text[index] && source[index] != ' ') std::abort();

  const Numbers answer{1, 12};
  for (const Form form : {Form::kPlain, Form::kSwea, Form::kKickStart})
    if (compare(text, answer, form) == Verdict::kPassed && numbers_in(text, answer.size(), form) != answer)
      std::abort();

  static_cast<void>(sanitizer_finding(text, "a.c"));
  return 0;
}
