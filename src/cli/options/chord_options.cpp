#include "cli/options/chord_options.hpp"

#include "base/text.hpp"

namespace floodfront::cli {

std::vector<Option> ChordOptions::options() {
  const SearchLimits defaults;
  return {flag("--chords", chords, "Find the proven minimum when flags and chords are allowed"),
          seconds_option("--time-limit", seconds,
                         formatted("With --chords, the seconds for one board's search (default: {:g})",
                                   defaults.time.count())),
          integer_option("--memory-limit", megabytes, 1, std::int64_t{1} << 24,
                         formatted("With --chords, the memory for one board's search (default: {})",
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
