#include "render/colouring.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <tuple>

#include "render/colours.hpp"

namespace floodfront::render {
namespace {

using Graph = std::vector<std::vector<std::uint32_t>>;

/// Matula and Beck's order: the player with the fewest neighbours comes last, and so on among the rest.
std::vector<std::uint32_t> smallest_last(const Graph& graph) {
  using Entry = std::pair<std::size_t, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<std::size_t> left(graph.size());
  for (std::uint32_t player = 0; player < graph.size(); ++player)
    queue.emplace(left[player] = graph[player].size(), player);
  std::vector<bool> removed(graph.size());
  std::vector<std::uint32_t> order;
  while (!queue.empty()) {
    const std::uint32_t player = queue.top().second;
    queue.pop();
    if (removed[player]) continue;
    removed[player] = true;
    order.push_back(player);
    for (const std::uint32_t neighbour : graph[player])
      if (!removed[neighbour]) queue.emplace(--left[neighbour], neighbour);
  }
  std::ranges::reverse(order);
  return order;
}

}  // namespace

void Borders::add(std::uint32_t one, std::uint32_t other) {
  const std::uint64_t pair = std::uint64_t{std::min(one, other)} << 32 | std::max(one, other);
  // A border comes up once for each of its cells, so a small table of recent pairs catches most repeats.
  std::uint64_t& seen = recent_[pair * 0x9E3779B97F4A7C15 >> 48];
  if (seen == pair) return;
  seen = pair;
  pairs_.push_back(pair);
  if (pairs_.size() > 2 * distinct_ + recent_.size()) drop_repeats();
}

void Borders::drop_repeats() {
  std::ranges::sort(pairs_);
  pairs_.erase(std::unique(pairs_.begin(), pairs_.end()), pairs_.end());
  distinct_ = pairs_.size();
}

std::vector<std::uint8_t> Borders::colours() {
  drop_repeats();
  Graph graph(players_);
  for (const std::uint64_t pair : pairs_) {
    const auto one = static_cast<std::uint32_t>(pair >> 32);
    const auto other = static_cast<std::uint32_t>(pair);
    graph[one].push_back(other);
    graph[other].push_back(one);
  }
  constexpr std::uint8_t kNone = kPlayerColours;
  std::vector<std::uint8_t> colours(players_, kNone);
  std::array<std::size_t, kPlayerColours> uses{};
  for (const std::uint32_t player : smallest_last(graph)) {
    std::array<std::size_t, kPlayerColours + 1> clashes{};
    for (const std::uint32_t neighbour : graph[player]) ++clashes[colours[neighbour]];
    const auto cost = [&](std::uint8_t colour) {
      return std::tuple(clashes[colour], colour >= kMainColours.size(), uses[colour]);
    };
    std::uint8_t best = 0;
    for (std::uint8_t colour = 1; colour < kNone; ++colour)
      if (cost(colour) < cost(best)) best = colour;
    ++uses[colours[player] = best];
  }
  return colours;
}

}  // namespace floodfront::render
