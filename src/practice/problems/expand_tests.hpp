// The inputs of expand. ContestProblem says what each kind is for.
#pragma once

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

inline constexpr int kLargestGameSide = 1000;
inline constexpr int kPlayers = 9;
inline constexpr std::int64_t kTopSpeed = 1'000'000'000;
inline constexpr std::string_view kCastles = "123456789";

/// Drops the players that have no castle, and renumbers the others. False if nobody is left.
bool close_ranks(Test& test);

[[nodiscard]] std::vector<Test> expand_edge_tests();
[[nodiscard]] Test expand_random_test(int longest_side, Random& random);
[[nodiscard]] std::vector<TestMaker> expand_full_size_tests();
[[nodiscard]] Test expand_deep_test(int side);
[[nodiscard]] Test expand_ordinary_test(Random& random);

}  // namespace floodfront::practice
