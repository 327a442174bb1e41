#include "minesweeper/chords/sweep/prune.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>

#include "base/random.hpp"

namespace floodfront::test {
namespace {

using namespace chords;

constexpr int kMoves = 14;
constexpr int kItems = 60;

// Chord 0 hits every item, so all are live after it. Each has up to three users among the chords ahead.
Problem fan_of_items(Random& random) {
  Lists users;
  for (int item = 0; item < kItems; ++item) {
    Word chords = 1;
    for (std::int64_t left = random.between(1, 3); left > 0; --left)
      chords |= Word{2} << random.below(kMoves);
    for_each_bit(chords, [&](int chord) { users.add(chord); });
    users.end_list();
  }
  Budget unlimited;
  Problem problem{std::vector<Location>(1 + kMoves),
                  std::vector(kItems, Item::kLone),
                  users.transposed(1 + kMoves, unlimited),
                  {},
                  users};
  for (int chord = 0; chord < problem.size(); ++chord) problem.neighbours.end_list();
  return problem;
}

// The most clicks that any choice among the moves earns `assets` beyond what it earns all other items.
int largest_edge(const Frontier& frontier, Word assets) {
  std::vector<Word> hit{0};  // the items, for each choice
  for_each_bit(frontier.moves(), [&](int move) {
    Word items = 0;
    for_each_bit(frontier.items(), [&](int item) { items |= (frontier.users(item) >> move & 1) << item; });
    for (std::size_t choice = 0, known = hit.size(); choice < known; ++choice)
      hit.push_back(hit[choice] | items);
  });
  int edge = 0;
  for (const Word items : hit)
    edge = std::max(edge, std::popcount(items & assets) - std::popcount(items & ~assets));
  return edge;
}

// Few futures save such a state, and the proof that it may go often runs out of branches before it meets one.
TEST(Prune, KeepsAStateThatWinsByOneClickInItsBestFuture) {
  const Execution execution;
  Budget budget({.time = std::chrono::hours(1)}, execution);
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const Problem problem = fan_of_items(random);
    Frontier frontier(problem);
    ASSERT_NE(frontier.advance(), nullptr);
    const Word assets = random.bits() & frontier.items();
    const int edge = largest_edge(frontier, assets);

    const auto survives_at = [&](int cost) {
      StateSet layer;
      layer.shapes.reset(1);
      const int no_groups = layer.shapes.end_shape();
      layer.states = {{frontier.items() & ~assets, 0, no_groups, 0, 0}, {assets, cost, no_groups, 0, 0}};
      prune(layer, frontier, budget);
      return std::ranges::count(layer.states, assets, &State::assets) == 1;
    };
    ASSERT_TRUE(survives_at(edge - 1)) << seed;
    ASSERT_FALSE(survives_at(std::popcount(assets))) << seed;
  }
}

}  // namespace
}  // namespace floodfront::test
