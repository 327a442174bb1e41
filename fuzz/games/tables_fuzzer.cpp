#include <cstdlib>

#include "jobs/roster.hpp"
#include "support/map_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const Warn ignore = [](const Error&) {};
  for (const TableUse use : test::kTableUses) {
    try {
      Input input = Input::of("fuzz", {reinterpret_cast<const char*>(data), size});
      const Table table = read_table(input, use, ignore);
      test::check_table(table, use);
      std::vector<Player> players{{.label = 1}, {.label = 3}};
      apply_table(table, players, ignore);
    } catch (const Error& error) {
      if (error.place().line == 0) std::abort();
    }
  }
  return 0;
}
