#pragma once

#include <cstdint>
#include <vector>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {

/// The random tests grow from tiny to middling over this many, and then start again.
inline constexpr std::int64_t kRandomCycle = 100;

/// The tests in the order in which they run: the user's own, the examples of the known mistakes, the edge
/// cases, one cycle of random tests, the full-size tests, and the other random ones. A test depends on the
/// seed and its own number alone, so a longer suite holds every test of a shorter one.
class Suite {
 public:
  Suite(const ContestProblem& problem, std::uint64_t seed, std::int64_t random_tests,
        std::vector<Test> own_tests = {});

  [[nodiscard]] std::int64_t size() const;
  [[nodiscard]] Test operator[](std::int64_t index) const;

  /// The index of the first random test, and of the first full-size one.
  [[nodiscard]] std::int64_t random_start() const { return std::ssize(fixed_); }
  [[nodiscard]] std::int64_t full_size_start() const;

 private:
  const ContestProblem& problem_;
  std::uint64_t seed_;
  std::int64_t random_tests_;
  std::vector<Test> fixed_;
  std::vector<TestMaker> full_size_;
};

}  // namespace floodfront::practice
