#include <cmath>
#include <cstdlib>

#include "jobs/roster.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace floodfront;
  const Warn ignore = [](const Error&) {};
  for (const auto read : {read_source_table, read_player_table}) {
    try {
      Input input = Input::of("fuzz", {reinterpret_cast<const char*>(data), size});
      const Table table = read(input, ignore);
      if (table.rows.empty()) std::abort();
      for (const TableRow& row : table.rows)
        if (!std::isfinite(row.position.x) || !std::isfinite(row.position.y) || row.speed.value_or(0) < 0 ||
            row.limit.value_or(0) < 0 || (row.player == 0) != (table.rows[0].player == 0))
          std::abort();
      std::vector<Player> players{{.label = 1}, {.label = 3}};
      apply_table(table, players, ignore);
    } catch (const Error& error) {
      if (error.place().line == 0) std::abort();
    }
  }
  return 0;
}
