#include "practice/suite.hpp"

#include <algorithm>

namespace floodfront::practice {
namespace {

Random stream(std::uint64_t seed, std::int64_t number) {
  return Random(Random(Random(seed).bits() + static_cast<std::uint64_t>(number)).bits());
}

// Most faults show on a few cells, and are easiest to read there.
int longest_side(std::int64_t number) {
  const auto step = static_cast<int>(number % kRandomCycle);
  return step < 80 ? 3 + step / 10 : 12 + 2 * (step - 80);
}

}  // namespace

Suite::Suite(const ContestProblem& problem, std::uint64_t seed, std::int64_t random_tests,
             std::vector<Test> own_tests)
    : problem_(problem),
      seed_(seed),
      random_tests_(random_tests),
      fixed_(std::move(own_tests)),
      full_size_(problem.full_size_tests()) {
  for (const Mistake& mistake : problem.mistakes()) {
    const auto is_example = [&](const Test& test) {
      return test.grids == mistake.example.grids && test.speeds == mistake.example.speeds;
    };
    if (std::ranges::none_of(fixed_, is_example))
      fixed_.emplace_back(mistake.example).title = {"a tiny input", "아주 작은 입력"};
  }
  for (Test& test : problem.edge_tests()) fixed_.push_back(std::move(test));
}

std::int64_t Suite::size() const { return std::ssize(fixed_) + random_tests_ + std::ssize(full_size_); }

std::int64_t Suite::full_size_start() const { return random_start() + std::min(random_tests_, kRandomCycle); }

Test Suite::operator[](std::int64_t index) const {
  if (index < random_start()) return fixed_[index];
  const std::int64_t large = index - full_size_start();
  if (large >= 0 && large < std::ssize(full_size_)) {
    Random random = stream(seed_, -1 - large);
    return full_size_[large](random);
  }
  const std::int64_t number = index - random_start() - (large < 0 ? 0 : std::ssize(full_size_));
  Random random = stream(seed_, number);
  Test test = problem_.random_test(longest_side(number), random);
  test.title = {"a random input", "무작위 입력"};
  return test;
}

}  // namespace floodfront::practice
