#include "practice/problems/clicks_worksheet.hpp"

#include <algorithm>

#include "practice/naming.hpp"

namespace floodfront::practice {
namespace {

// Lines such as "#3 12" in order, with anything between them: debugging output, or the report of a crash.
Numbers numbered_answers(std::string_view output, std::size_t most) {
  Numbers answers;
  for (const std::string_view line : pieces_of(output, "\r\n")) {
    if (line.find('#') == std::string_view::npos) continue;
    const std::optional<Numbers> pair = numbers_in(line, 2, Form::kPlain);
    if (pair && pair->front() == 0) return {};  // Each answer would be taken for the case before its own.
    if (pair && answers.size() < most && pair->front() == std::ssize(answers) + 1)
      answers.push_back(pair->back());
  }
  return answers;
}

}  // namespace

Worksheet::Worksheet() {
  for (const Mistake& mistake : problem_->mistakes()) add(smallest_example(*problem_, mistake));
  for (const Test& test : problem_->edge_tests()) add(test);
  Random random(0);
  add_telling_boards(random);
  add(problem_->ordinary_test(random));
  add(problem_->deep_test(problem_->longest_side()));
}

void Worksheet::add(const Test& test) {
  test_.grids.insert(test_.grids.end(), test.grids.begin(), test.grids.end());
  for (const std::int64_t clicks : problem_->answer(test)) answer_.push_back(clicks);
}

// Random boards, each failed by at least half of the models that have not yet failed enough to be named.
void Worksheet::add_telling_boards(Random& random) {
  constexpr int kMostCandidates = 20'000;
  std::vector<std::pair<const Model*, int>> lacking;
  for (const Mistake& mistake : problem_->mistakes())
    for (const Model& model : mistake.models) lacking.emplace_back(&model, kWrongAnswersNeeded);
  for (int index = 0; index < kMostCandidates && !lacking.empty(); ++index) {
    const Test candidate = problem_->random_test(3 + index % 8, random);
    const Numbers right = problem_->answer(candidate);
    const auto fails = [&](const auto& entry) { return (*entry.first)(candidate) != right; };
    if (2 * std::ranges::count_if(lacking, fails) < std::ssize(lacking)) continue;
    add(candidate);
    for (auto& entry : lacking) entry.second -= fails(entry) ? 1 : 0;
    std::erase_if(lacking, [](const auto& entry) { return entry.second == 0; });
  }
}

Marking Worksheet::mark(std::string_view output) const {
  Marking marking{.form = clicks_form_of(output)};
  marking.verdict = compare(output, answer_, marking.form);
  marking.printed =
      marking.verdict == Verdict::kWrongAnswer ? numbered_answers(output, answer_.size()) : answer_;
  if (marking.printed.empty())
    marking.printed = numbers_in(output, answer_.size(), marking.form).value_or(Numbers{});
  for (std::size_t index = 0; index < marking.printed.size(); ++index) {
    if (marking.printed[index] == answer_[index]) continue;
    ++marking.wrong;
    if (!marking.smallest_wrong || test_.grids[index].size() < test_.grids[*marking.smallest_wrong].size())
      marking.smallest_wrong = index;
  }
  if (marking.wrong > 0) marking.mistake = name_mistake_by(*problem_, test_, marking.printed);
  return marking;
}

}  // namespace floodfront::practice
