#include "practice/sources/slips.hpp"

#include <gtest/gtest.h>

#include "practice/suite.hpp"

namespace floodfront::practice {
namespace {

std::string redirected(std::string_view language, std::string_view source) {
  return mended(source, file_slips(source, language_named(language), "IN", "OUT")).text;
}

TEST(FileSlips, OpenAStandardStreamInstead) {
  constexpr std::array<std::array<std::string_view, 3>, 19> kCases{{
      {"c++", R"(freopen("out.txt", "rt", stdin);)", R"(freopen("IN", "rt", stdin);)"},
      {"c++", "#define F \"a.in\"\nifstream in{F};", "#define F \"a.in\"\nifstream in{\"IN\"};"},
      {"c++", R"(int n = 1'000; fin.open("a"); fout.open("b");)",
       R"(int n = 1'000; fin.open("IN"); fout.open("OUT");)"},
      {"c", R"(freopen("/home/kim/dev/a", "r", stdin), freopen("C:/dev/b", "w", stdout);)",
       R"(freopen("IN", "r", stdin), freopen("OUT", "w", stdout);)"},
      {"python", "with open('a') as f, open('b', 'w') as out: pass",
       R"(with open("IN") as f, open("OUT", 'w') as out: pass)"},
      {"python", "Path('a').write_text(answer)", R"(Path("OUT").write_text(answer))"},
      {"python", "f = open('layout.txt')", R"(f = open("IN"))"},
      {"java", R"(new Scanner(new File("src", "about.txt"));)", R"(new Scanner(new File("IN"));)"},
      {"java", R"(Files.lines(Paths.get("src", "a"));)", R"(Files.lines(Paths.get("IN"));)"},
      {"javascript", "const out = solve(fs.readFileSync('a'))",
       R"(const out = solve(fs.readFileSync("IN")))"},
      {"c", R"(fopen_s(&to, "a", "w");)", R"(fopen_s(&to, "OUT", "w");)"},
      {"c", R"(fopen("a", "r");)", R"(fopen("IN", "r");)"},
      {"java", R"(new Scanner(new File(folder + "/a"));)", R"(new Scanner(new File("IN"));)"},
      {"java", R"(System.setOut(new PrintStream(new File("x")));)",
       R"(System.setOut(new PrintStream("OUT"));)"},
      {"java", R"(Files.readAllLines(Paths.get("x"));)", R"(Files.readAllLines(Paths.get("IN"));)"},
      {"java", R"(System.setIn(A.class.getResourceAsStream("x"));)", "System.setIn(System.in);"},
      {"kotlin", R"(File("x").bufferedReader())", R"(File("IN").bufferedReader())"},
      {"python", "n = a // 2; f = open(r'C:\\x') # open('b')", "n = a // 2; f = open(\"IN\") # open('b')"},
      {"rust", R"(fn f<'a>() { File::create("x") })", R"(fn f<'a>() { File::create("OUT") })"},
  }};
  for (const auto& [language, source, wanted] : kCases) EXPECT_EQ(redirected(language, source), wanted);
}

TEST(FileSlips, AreNotSeenInOtherCode) {
  constexpr std::array<std::array<std::string_view, 2>, 6> kCases{{
      {"c++", R"(void open(int y, int x) { open(y + 1, x); } /* freopen("a", "r", stdin); */)"},
      {"c++", R"x(puts("freopen(\"a\")");)x"},
      {"java", "new PrintWriter(System.out); new FileInputStream(FileDescriptor.in);"},
      {"python", "words = open(0).read().split()\n'''\nopen('a')\n'''"},
      {"javascript", "fs.readFileSync(linux ? '/dev/stdin' : 'a.txt')"},
      {"python", "line = f'#{t} {n}'\ndef open(y, x): pass"},
  }};
  for (const auto& [language, source] : kCases) EXPECT_EQ(redirected(language, source), source);
}

TEST(VisualStudioSlips, AreOnlyThoseThatTheCompilerRefuses) {
  constexpr std::string_view kSource = "#define scanf_s scanf\nint main() { scanf_s(\"\") printf_s(\"\"); }";
  const std::vector<Slip> slips =
      visual_studio_slips(kSource, "error: 'printf_s' was not declared\n 2 | int main() { scanf_s(\"\")");
  ASSERT_EQ(slips.size(), 1);
  EXPECT_EQ(slips.front().word, "printf_s");
  EXPECT_EQ(slips.front().lines, std::vector<std::int64_t>{2});
}

TEST(Wording, EveryMistakeAndSmallTestHasKorean) {
  const auto has_hangul = [](const Text& text) {
    return text.korean.find_first_of("\xEA\xEB\xEC\xED") != std::string::npos;
  };
  for (const Judge& judge : {kJudges.front(), kJudges.back()}) {
    const auto problem = problem_of(judge);
    for (const Mistake& mistake : problem->mistakes())
      EXPECT_TRUE(has_hangul(mistake.description) && has_hangul(mistake.remedy)) << mistake.name;
    const Suite suite(*problem, 0, 1);
    for (std::int64_t index = 0; index < suite.full_size_start(); ++index)
      EXPECT_TRUE(has_hangul(suite[index].title)) << suite[index].title.english;
  }
}

}  // namespace
}  // namespace floodfront::practice
