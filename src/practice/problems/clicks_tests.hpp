// The inputs of clicks. ContestProblem says what each kind is for.
#pragma once

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

inline constexpr int kLongestBoardSide = 300;

[[nodiscard]] std::vector<Test> clicks_edge_tests();
[[nodiscard]] Test clicks_random_test(int longest_side, int most_cases, Random& random);
[[nodiscard]] std::vector<TestMaker> clicks_full_size_tests(int most_cases);
[[nodiscard]] Test clicks_deep_test(int side);
[[nodiscard]] Test clicks_ordinary_test(Random& random);

}  // namespace floodfront::practice
