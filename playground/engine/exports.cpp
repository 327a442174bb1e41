// The two functions that the worker calls.
#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "base/text.hpp"
#include "playground/engine/call.hpp"
#include "render/colours.hpp"

namespace floodfront::playground {
namespace {

JsonObject about(Call& /*call*/) {
  JsonArray colours;
  for (const render::Rgb colour : render::kMainColours)
    colours.add(colour.red << 16 | colour.green << 8 | colour.blue);
  return JsonObject()
      .add("version", version())
      .add("instructionSet", instruction_set())
      .add("colours", colours);
}

struct Job {
  std::string_view name;
  JsonObject (*run)(Call&);
};

constexpr std::array<Job, 11> kJobs{{{"about", about},
                                     {"expand", solve_expand},
                                     {"clicks", solve_clicks},
                                     {"recognise", recognise_game},
                                     {"mistakes", list_mistakes},
                                     {"mistake", show_mistake},
                                     {"worksheet", give_worksheet},
                                     {"mark", mark_worksheet},
                                     {"startReviews", start_reviews},
                                     {"openReplays", open_replays},
                                     {"reviewNext", review_next}}};

JsonObject outcome_of(std::string_view name, Call& call) {
  try {
    const auto job = std::ranges::find(kJobs, name, &Job::name);
    if (job == kJobs.end()) throw Error(formatted("expected the name of a job, found {}", in_quotes(name)));
    return JsonObject().add("value", job->run(call));
  } catch (const Error& error) {
    return JsonObject().add("error", message_of(error));
  } catch (const std::bad_alloc&) {
    return JsonObject().add("error", message_of(Error("out of memory")));
  }
}

Call next_call;
std::string last_reply;

}  // namespace

/// Where to write the `size` bytes of an argument of the next call.
extern "C" char* floodfront_argument(const char* name, std::size_t size) {
  return next_call.reserve(name, size);
}

/// JSON with `warnings`, and a `value` or an `error`. It holds until the next call.
extern "C" const char* floodfront_call(const char* job) {
  Call call = std::exchange(next_call, {});
  JsonObject outcome = outcome_of(job, call);
  last_reply = json_of(outcome.add("warnings", call.warnings()));
  return last_reply.c_str();
}

}  // namespace floodfront::playground
