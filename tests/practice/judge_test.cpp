#include "practice/judge.hpp"

#include <gtest/gtest.h>

namespace floodfront::practice {
namespace {

TEST(Compare, GoesByTokens) {
  EXPECT_EQ(compare("#1  \t3 \r\n\n#2 12", {3, 12}, Form::kSwea), Verdict::kPassed);
  EXPECT_EQ(compare("Case #1: 3\nCase #2: 12\n", {3, 12}, Form::kKickStart), Verdict::kPassed);
  EXPECT_EQ(compare("3\n12\n", {3, 12}, Form::kPlain), Verdict::kPassed);
}

TEST(Compare, TellsAWrongFormFromWrongNumbers) {
  for (const char* output : {"3\n12\n", "#13\n#212\n", "# 1 3\n# 2 12\n", "#0 3\n#0 12\n",
                             "#1 3.0\n#2 12.0\n", "took 12 ms\n#1 3\ntook 12 ms\n#2 12\n"})
    EXPECT_EQ(compare(output, {3, 12}, Form::kSwea), Verdict::kWrongFormat) << output;
  for (const char* output : {"", "#1\n#2\n", "#1 -3\n#2 -12\n", "#1 3.5\n#2 12.5\n", "#2 12\n#1 3\n"})
    EXPECT_EQ(compare(output, {3, 12}, Form::kSwea), Verdict::kWrongAnswer) << output;
  for (const char* output : {"[3, 12]\n", "312\n"})
    EXPECT_EQ(compare(output, {3, 12}, Form::kPlain), Verdict::kWrongFormat) << output;
  for (const char* output : {"3 12 0\n", "31 2\n"})
    EXPECT_EQ(compare(output, {3, 12}, Form::kPlain), Verdict::kWrongAnswer) << output;
}

}  // namespace
}  // namespace floodfront::practice
