#include "cli/options/chord_options.hpp"

#include "base/text.hpp"

namespace floodfront::cli {

std::vector<Option> ChordOptions::options() {
  std::vector<Option> all = limit_options("With --chords, the", "board");
  all.insert(all.begin(),
             flag("--chords", chords, "Find the proven minimum when flags and chords are allowed"));
  return all;
}

std::vector<Option> ChordOptions::limit_options(std::string_view opening, std::string_view noun) {
  const SearchLimits defaults;
  return {seconds_option("--time-limit", seconds,
                         formatted("{} seconds for one {}'s search (default: {:g})", opening, noun,
                                   defaults.time.count())),
          integer_option("--memory-limit", megabytes, 1, std::int64_t{1} << 24,
                         formatted("{} memory for each thread's search (default: {})", opening,
                                   defaults.memory_bytes >> 20),
                         "MB")};
}

std::optional<SearchLimits> ChordOptions::limits() const {
  if (!chords && (seconds || megabytes))
    throw Error(formatted("{} limits the search of --chords, which was not given",
                          seconds ? "--time-limit" : "--memory-limit"));
  if (!chords) return std::nullopt;
  SearchLimits chosen;
  if (seconds) chosen.time = std::chrono::duration<double>(*seconds);
  if (megabytes) chosen.memory_bytes = *megabytes << 20;
  return chosen;
}

}  // namespace floodfront::cli
