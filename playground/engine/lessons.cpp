// For students: the known mistakes beside the right result, and the marking of a program's output.
#include <algorithm>

#include "base/text.hpp"
#include "io/boards/read_boards.hpp"
#include "io/games/judge_game.hpp"
#include "playground/engine/call.hpp"
#include "playground/engine/sketches.hpp"
#include "practice/naming.hpp"
#include "practice/problems/clicks_worksheet.hpp"

namespace floodfront::playground {
namespace {

using namespace practice;

JsonObject in_both(const Text& text) { return JsonObject().add("en", text.english).add("ko", text.korean); }

JsonObject described(const Mistake& mistake) {
  JsonObject object;
  object.add("name", mistake.name).add("description", in_both(mistake.description));
  return object.add("remedy", in_both(mistake.remedy));
}

bool is_clicks(const Call& call) { return call.text("game") == "clicks"; }

std::unique_ptr<ContestProblem> problem_in(const Call& call) {
  return is_clicks(call) ? clicks_problem(1) : expand_problem();
}

JsonObject right_sketch(const std::string& text, bool clicks) {
  Input input = Input::of(kInputName, text);
  if (!clicks) return sketch_of(play_to_show(read_judge_game(input), true));
  JsonObject sketch;
  read_boards(input, Format::kJudgeCases, {},
              [&](BoardPosition, const Board& board) { sketch = sketch_of(board); });
  return sketch;
}

Test own_test(Call& call, const ContestProblem& problem) {
  Input input = call.input();
  const std::vector<Test> tests = problem.tests_in(input, [](const Error&) {});
  const Test& test = tests[std::clamp<std::int64_t>(call.number("case"), 1, std::ssize(tests)) - 1];
  const Rows& grid = test.grids.front();
  if (std::max(width_of(grid), height_of(grid)) <= kMaxSketchSide) return test;
  throw Error({.file = kInputName},
              formatted("expected at most {} cells a side to show a mistake, found {}x{}", kMaxSketchSide,
                        width_of(grid), height_of(grid)));
}

const Worksheet& worksheet() {
  static const Worksheet sheet;
  return sheet;
}

JsonObject worksheet_case(std::size_t index) {
  const Test test = worksheet().case_of(index);
  const std::string input = worksheet().problem().input(test);
  JsonObject object;
  object.add("number", index + 1).add("input", input).add("expected", worksheet().answer()[index]);
  if (height_of(test.grids.front()) <= kMaxSketchSide) object.add("sketch", right_sketch(input, true));
  return object;
}

}  // namespace

JsonObject list_mistakes(Call& /*call*/) {
  const auto listed = [](const std::vector<Mistake>& mistakes) {
    JsonArray list;
    for (const Mistake& mistake : mistakes) list.add(described(mistake));
    return list;
  };
  return JsonObject().add("expand", listed(expand_mistakes())).add("clicks", listed(clicks_mistakes()));
}

JsonObject show_mistake(Call& call) {
  const std::unique_ptr<ContestProblem> problem = problem_in(call);
  const Mistake& mistake = problem->mistakes().at(call.number("mistake"));
  const Test test = call.flag("smallest") ? smallest_example(*problem, mistake) : own_test(call, *problem);
  const Numbers right = problem->answer(test);
  // Of the ways to make the mistake, one that shows on this grid.
  const auto shows =
      std::ranges::find_if(mistake.models, [&](const Model& way) { return way(test) != right; });
  const Model& model = shows == mistake.models.end() ? mistake.models.front() : *shows;
  const std::string input = problem->input(test);
  JsonObject reply;
  reply.add("input", input).add("right", right_sketch(input, is_clicks(call)));
  return reply.add("wrong", sketch_of(test.grids.front(), model.play(test)));
}

JsonObject give_worksheet(Call& /*call*/) {
  return JsonObject().add("input", worksheet().problem().input(worksheet().test()));
}

JsonObject mark_worksheet(Call& call) {
  const Worksheet& sheet = worksheet();
  const Marking marking = sheet.mark(call.text("text"));
  const std::size_t answered = marking.printed.size();
  JsonObject reply;
  reply.add("verdict", name_of(marking.verdict)).add("korean", korean_name_of(marking.verdict));
  reply.add("cases", sheet.answer().size()).add("answered", answered).add("wrong", marking.wrong);
  reply.add("firstLine", written({sheet.answer().front()}, marking.form));
  if (marking.mistake != nullptr) reply.add("mistake", described(*marking.mistake));
  if (const std::optional<std::size_t> index = marking.smallest_wrong) {
    reply.add("failing", worksheet_case(*index).add("printed", marking.printed[*index]));
  } else if (answered > 0 && answered < sheet.answer().size()) {
    JsonArray traits;
    for (const Text& trait : sheet.problem().traits(sheet.case_of(answered), Verdict::kCrash))
      traits.add(in_both(trait));
    reply.add("failing", worksheet_case(answered)).add("traits", traits);
  }
  return reply;
}

}  // namespace floodfront::playground
