#include "practice/running/system/descendants_posix.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <optional>

#include "base/text.hpp"
#include "io/text/words.hpp"

namespace floodfront::practice {
namespace {

// Nothing if the process has gone.
std::optional<ProcessState> read_state(const std::string& folder, pid_t id) {
  const int file = open(formatted("{}/{}/stat", folder, id).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return std::nullopt;
  std::array<char, 1024> buffer;
  const ssize_t length = read(file, buffer.data(), buffer.size());
  close(file);
  // Fields are numbered as in proc(5). The second is the name in brackets, which may hold anything.
  const std::string_view line(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0)));
  const std::vector<std::string_view> fields = split_words(line.substr(line.rfind(')') + 1), 23);
  if (fields.size() < 22) return std::nullopt;
  const auto field = [&fields](std::size_t number) { return parse_integer(fields[number - 3]).value_or(0); };
  const std::int64_t ticks = field(14) + field(15) + field(16) + field(17);
  return ProcessState{.id = id,
                      .parent = static_cast<pid_t>(field(4)),
                      .runnable = fields[0] == "R",
                      .seconds = static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
                      .resident_bytes = field(24) * sysconf(_SC_PAGESIZE)};
}

std::vector<ProcessState> states_in(const std::string& folder) {
  std::vector<ProcessState> states;
  DIR* listing = opendir(folder.c_str());
  if (listing == nullptr) return states;
  while (const dirent* entry = readdir(listing))
    if (const auto id = parse_integer(entry->d_name))
      if (const auto state = read_state(folder, static_cast<pid_t>(*id))) states.push_back(*state);
  closedir(listing);
  return states;
}

}  // namespace

std::vector<ProcessState> descendants() {
  std::vector<ProcessState> others = states_in("/proc");
  std::vector<ProcessState> found;
  const auto adopt_children_of = [&](pid_t parent) {
    const auto children = std::partition(others.begin(), others.end(),
                                         [&](const auto& other) { return other.parent != parent; });
    found.insert(found.end(), children, others.end());
    others.erase(children, others.end());
  };
  adopt_children_of(getpid());
  for (std::size_t next = 0; next < found.size();) adopt_children_of(found[next++].id);
  return found;
}

bool wants_core(const ProcessState& process) {
  return process.runnable ||
         std::ranges::any_of(states_in(formatted("/proc/{}/task", process.id)), &ProcessState::runnable);
}

}  // namespace floodfront::practice
