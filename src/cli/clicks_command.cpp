#include <array>
#include <charconv>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options/board_inputs.hpp"
#include "cli/options/chord_options.hpp"
#include "jobs/reports.hpp"

namespace floodfront::cli {
namespace {

enum class Style { kSwea, kKickStart };

struct ClicksSettings {
  BoardInputs inputs{};
  ChordOptions search{};
  Style style = Style::kSwea;
  bool plan = false;
  bool json = false;
  int threads = 0;
};

// There can be millions of cases, or of clicks in a plan, and formatting would be most of the work.
class ShortLine {
 public:
  ShortLine& operator<<(std::string_view text) {
    end_ = std::copy(text.begin(), text.end(), end_);
    return *this;
  }

  ShortLine& operator<<(std::int64_t number) {
    end_ = std::to_chars(end_, bytes_.data() + bytes_.size(), number).ptr;
    return *this;
  }

  [[nodiscard]] std::string_view text() const { return {bytes_.data(), end_}; }

 private:
  std::array<char, 128> bytes_;
  char* end_ = bytes_.data();
};

void print_text(const ClicksSettings& settings, BoardPosition position, const Optimum& answer) {
  ShortLine line;
  if (position.judge_case && settings.style == Style::kSwea) line << "#" << position.number << " ";
  if (position.judge_case && settings.style == Style::kKickStart) line << "Case #" << position.number << ": ";
  if (!answer.proven()) line << "not proven: at least " << answer.lower_bound << ", at most ";
  print((line << answer.clicks << "\n").text());
  for (const auto [action, cell] : answer.plan)
    print((ShortLine() << name_of(action) << " " << cell.x << " " << cell.y << "\n").text());
}

void print_json(const ClicksSettings& settings, const std::string& name, const Optimum& answer) {
  print(json_of(clicks_report(name, answer, settings.search.chords, settings.plan)) + "\n");
}

// Text is counted as it streams by, and no board is kept.
Status count(ClicksSettings& settings) {
  return settings.inputs.for_each_input([&](Input& input, Format format) {
    Progress progress("bytes");
    count_clicks(input, format, settings.inputs.read_options(progress.execution(settings.threads)),
                 [&](BoardPosition position, std::int64_t clicks) {
                   const Optimum answer{.clicks = clicks, .lower_bound = clicks};
                   settings.json ? print_json(settings, board_name(input, position), answer)
                                 : print_text(settings, position, answer);
                 });
  });
}

Status run(ClicksSettings& settings) {
  const std::optional<SearchLimits> limits = settings.search.limits();
  if (!limits && !settings.plan) return count(settings);
  return settings.inputs.solve(settings.threads,
                               [&](const NamedBoard& named, const Execution& execution) -> Report {
                                 Optimum answer = limits ? optimal_clicks(named.board, *limits, execution)
                                                         : Optimum{.plan = click_plan(named.board)};
                                 if (!limits) answer.clicks = answer.lower_bound = std::ssize(answer.plan);
                                 if (!settings.plan) answer.plan = {};
                                 return [&, answer = std::move(answer)] {
                                   settings.json ? print_json(settings, named.name, answer)
                                                 : print_text(settings, named.position, answer);
                                   return answer.proven() ? Status::kDone : Status::kIncomplete;
                                 };
                               });
}

}  // namespace

Command clicks_command() {
  const auto settings = std::make_shared<ClicksSettings>();
  Command command{
      .options = {settings->inputs.inputs_option(),
                  choice_option("--style", settings->style,
                                {{"swea", Style::kSwea}, {"kickstart", Style::kKickStart}},
                                "Answer judge input as '#1 2' (the default) or as 'Case #1: 2'"),
                  flag("--plan", settings->plan,
                       "After each answer, list its clicks as 'open|flag|chord X Y', from 0 at the top left"),
                  flag("--strict", settings->inputs.strict, "Accept exactly the judge's format and limits"),
                  settings->inputs.format_option(), json_option(settings->json),
                  threads_option(settings->threads)},
      .examples = R"(  floodfront clicks examples/clicks.txt
  floodfront clicks --style kickstart < input.txt > output.txt
  printf '*..\n...\n..*\n' | floodfront clicks --plan
  floodfront clicks --json replays/    # with each board's name
  floodfront clicks --chords --plan --time-limit 10 game.avf
)",
      .run = [settings] { return run(*settings); }};
  for (Option& option : settings->search.options()) command.options.push_back(std::move(option));
  return command;
}

}  // namespace floodfront::cli
