// The models stand in for programs here, so that every variant of every mistake is tried in little time.
#include <gtest/gtest.h>

#include "practice/naming.hpp"
#include "practice/problems/clicks_worksheet.hpp"
#include "practice/shrinker.hpp"
#include "practice/suite.hpp"

namespace floodfront::practice {
namespace {

using Case = practice::Test;  // GoogleTest has a Test too.
using Answers = std::function<Numbers(const Case&)>;

class EachGame : public testing::TestWithParam<GameKind> {
 protected:
  // The first random test that the model gets wrong.
  Case failing_test(const Answers& model, int longest_side) const {
    Random random(7);
    for (int tries = 0; tries < 10'000; ++tries) {
      Case test = problem_->random_test(longest_side, random);
      if (model(test) != problem_->answer(test)) return test;
    }
    throw std::logic_error("a model of a mistake is never wrong");
  }

  std::string_view named(const Answers& program) const {
    const Mistake* mistake = name_mistake(*problem_, failing_test(program, 6), program);
    return mistake != nullptr ? mistake->name : "none";
  }

  std::unique_ptr<ContestProblem> problem_ =
      GetParam() == GameKind::kClicks ? clicks_problem(5) : expand_problem();
};

TEST_P(EachGame, ExamplesAreTinyAndShowTheirMistake) {
  for (const Mistake& mistake : problem_->mistakes()) {
    EXPECT_LE(cells_in(mistake.example), 30) << mistake.name;
    EXPECT_NE(mistake.models.front()(mistake.example), problem_->answer(mistake.example)) << mistake.name;
  }
}

TEST_P(EachGame, ModelsAreToldApart) {
  for (const Mistake& mistake : problem_->mistakes()) {
    const std::size_t stride = mistake.models.size() > 8 ? 7 : 1;  // The long lists differ in order alone.
    for (std::size_t index = 0; index < mistake.models.size(); index += stride)
      EXPECT_EQ(named(mistake.models[index]), mistake.name) << "model " << index;
  }
}

TEST_P(EachGame, ProgramThatOnlyResemblesAModelIsNotNamed) {
  for (const Mistake& mistake : problem_->mistakes()) {
    const auto on_tiny_inputs_only = [&](const Case& test) {
      return cells_in(test) <= 36 ? mistake.models.front()(test) : problem_->answer(test);
    };
    EXPECT_EQ(named(on_tiny_inputs_only), "none") << mistake.name;
  }
}

TEST_P(EachGame, ShrinkingKeepsTheFailureAndGoesOnUntilNoStepHelps) {
  for (const Mistake& mistake : problem_->mistakes()) {
    const Model& model = mistake.models.front();
    const auto fails = [&](const Case& test) { return model(test) != problem_->answer(test); };
    const auto shrunk = [&](const Case& test) {
      Shrinker shrinker(*problem_, test, fails, [] { return false; });
      EXPECT_TRUE(shrinker.shrink());
      return shrinker.best();
    };
    const Case large = failing_test(model, 16);
    const Case small = shrunk(large);
    EXPECT_TRUE(fails(small)) << mistake.name;
    EXPECT_LT(cells_in(small), cells_in(large)) << mistake.name;
    EXPECT_EQ(problem_->input(shrunk(small)), problem_->input(small)) << mistake.name;
  }
}

// So no known mistake depends on the luck of the seed.
TEST_P(EachGame, FixedTestsCatchEveryModelOnFewCells) {
  const Suite suite(*problem_, 0, 0);
  for (const Mistake& mistake : problem_->mistakes()) {
    for (const Model& model : mistake.models) {
      std::int64_t index = 0;
      while (index < suite.random_start() && model(suite[index]) == problem_->answer(suite[index])) ++index;
      EXPECT_TRUE(index < suite.random_start() && cells_in(suite[index]) <= 30)
          << mistake.name << ", model " << &model - mistake.models.data();
    }
  }
}

TEST_P(EachGame, RandomTestsPassTheStrictReader) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Suite suite(*problem_, seed, kRandomCycle);
    for (std::int64_t index = 0; index < suite.full_size_start(); ++index)
      ASSERT_NO_THROW(static_cast<void>(problem_->answer(suite[index]))) << problem_->input(suite[index]);
  }
}

INSTANTIATE_TEST_SUITE_P(Practice, EachGame, testing::Values(GameKind::kClicks, GameKind::kExpand));

TEST(Worksheet, NamesEveryModelAndShowsATinyCase) {
  const Worksheet sheet;
  EXPECT_LE(sheet.answer().size(), 100);
  for (const Mistake& mistake : clicks_mistakes()) {
    for (const Model& model : mistake.models) {
      const Marking marking = sheet.mark(written(model(sheet.test()), Form::kSwea));
      EXPECT_EQ(marking.verdict, Verdict::kWrongAnswer);
      EXPECT_EQ(marking.mistake, &mistake) << mistake.name << ", model " << &model - mistake.models.data();
      EXPECT_LE(cells_in(sheet.case_of(marking.smallest_wrong.value())), 30) << mistake.name;
    }
  }
}

TEST(Worksheet, OneWrongAnswerIsShownAndGetsNoName) {
  const Worksheet sheet;
  Numbers printed = sheet.answer();
  ++printed[40];
  const Marking marking = sheet.mark("debug 7 7\n" + written(printed, Form::kKickStart));
  EXPECT_EQ(marking.smallest_wrong, 40);
  EXPECT_EQ(marking.wrong, 1);
  EXPECT_EQ(marking.mistake, nullptr);
}

TEST(Worksheet, NeitherDebuggingPairsNorNumberingFromZeroBlamesARightCase) {
  const Worksheet sheet;
  Numbers printed = sheet.answer();
  ++printed[40];
  std::string with_pairs;
  std::string from_zero;
  for (std::size_t index = 0; index < printed.size(); ++index) {
    const std::string answer = ' ' + std::to_string(printed[index]) + '\n';
    with_pairs += std::to_string(index + 1) + " 0\n#" + std::to_string(index + 1) + answer;
    from_zero += '#' + std::to_string(index) + answer;
  }
  for (const std::string& output : {with_pairs, from_zero}) EXPECT_EQ(sheet.mark(output).printed, printed);
}

TEST(Worksheet, OutputThatStopsHalfWayIsNotReadAsBareNumbers) {
  const Worksheet sheet;
  Numbers printed = sheet.answer();
  printed.resize(printed.size() / 2);
  const Marking marking = sheet.mark(written(printed, Form::kSwea));
  EXPECT_EQ(marking.printed, printed);
  EXPECT_EQ(marking.wrong, 0);
  EXPECT_EQ(marking.verdict, Verdict::kWrongAnswer);
}

}  // namespace
}  // namespace floodfront::practice
