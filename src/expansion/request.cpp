#include "expansion/request.hpp"

#include <numeric>

#include "base/memory.hpp"
#include "base/threads.hpp"

namespace floodfront::expansion {

void Request::blank_records() const {
  constexpr std::size_t kPart = std::size_t{1} << 22;
  const auto fill = [&]<class Value>(std::span<Value> values, int value) {
    parallel_for(static_cast<std::int64_t>(values.size() / kPart + 1), threads,
                 [&](std::int64_t part, int /*worker*/) {
                   const std::span<Value> rest = values.subspan(part * kPart);
                   std::fill_n(rest.data(), std::min(rest.size(), kPart), static_cast<Value>(value));
                 });
  };
  with_values(records.owners, [&](auto owners) { fill(owners, 0); });
  with_values(records.rounds, [&](auto rounds) { fill(rounds, -1); });
  if (records.contested != nullptr) std::ranges::fill(records.contested->words(), 0);
}

Outcome Request::outcome(std::vector<std::int64_t> counts, std::int64_t last_round) const {
  const std::int64_t unreached = game.ground.count() - std::reduce(counts.begin(), counts.end());
  const std::int64_t contested = counts.back();
  counts.pop_back();
  return {std::move(counts), unreached, contested,
          records.last_round ? std::optional(last_round) : std::nullopt};
}

}  // namespace floodfront::expansion
