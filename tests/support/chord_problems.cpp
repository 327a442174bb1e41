#include "support/chord_problems.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "base/bits.hpp"
#include "base/random.hpp"

namespace floodfront::test {

using chords::Item;

namespace {

constexpr int kMostNeighbours = 8;
constexpr int kMostItems = 16;

Lists lists_of(const std::vector<Word>& sets) {
  Lists lists;
  for (const Word set : sets) {
    for_each_bit(set, [&](int member) { lists.add(member); });
    lists.end_list();
  }
  return lists;
}

Word set_of(std::span<const int> members) {
  Word set = 0;
  for (const int member : members) set |= Word{1} << member;
  return set;
}

}  // namespace

chords::Problem random_problem(std::uint64_t seed) {
  Random random(seed);
  chords::Problem problem;
  const std::int64_t size = random.between(4, 12);
  for (int chord = 0; chord < size; ++chord) problem.spots.push_back({chord, chord});

  std::vector<Word> items(size);
  const std::int64_t scale = seed % 2 == 0 ? random.between(1, 4) : 1;
  for (const Item kind : {Item::kMine, Item::kLone, Item::kOpening})
    for (std::int64_t left = random.below(scale * (kind == Item::kOpening ? 2 : 6) + 1); left > 0; --left) {
      const Word item = Word{1} << problem.item_count();
      bool used = false;
      for (std::int64_t users = random.between(1, 4); users > 0; --users) {
        Word& own = items[random.below(size)];
        if (std::popcount(own) == kMostItems) continue;
        own |= item;
        used = true;
      }
      if (used) problem.kinds.push_back(kind);
    }

  // In every other problem, many chords pay for themselves, and it is a matter of linking them up.
  for (Word& own : items) {
    if (seed % 2 == 0 || random.chance(0.4)) continue;
    for (int lone = 0; lone < 3 && std::popcount(own) < kMostItems && problem.item_count() < kWordBits;
         ++lone) {
      own |= Word{1} << problem.item_count();
      problem.kinds.push_back(Item::kLone);
    }
  }

  std::vector<Word> neighbours(size);
  for (std::int64_t left = random.below(2 * size); left > 0; --left) {
    const std::int64_t a = random.below(size);
    const std::int64_t b = random.below(size);
    if (a == b || std::max(std::popcount(neighbours[a]), std::popcount(neighbours[b])) == kMostNeighbours)
      continue;
    neighbours[a] |= Word{1} << b;
    neighbours[b] |= Word{1} << a;
  }
  problem.items = lists_of(items);
  problem.neighbours = lists_of(neighbours);
  Budget unlimited;
  problem.users = problem.items.transposed(problem.item_count(), unlimited);
  return problem;
}

int best_saving(const chords::Problem& problem, std::span<const int> allowed) {
  std::vector<Word> users;
  std::vector<Word> joined(problem.size());
  for (int chord = 0; chord < problem.size(); ++chord) joined[chord] = set_of(problem.neighbours[chord]);
  for (int item = 0; item < problem.item_count(); ++item) {
    users.push_back(set_of(problem.users[item]));
    if (problem.kinds[item] == Item::kOpening)
      for_each_bit(users[item], [&](int user) { joined[user] |= users[item]; });
  }
  int best = 0;
  const Word all = set_of(allowed);
  for (Word played = all; played != 0; played = (played - 1) & all) {
    int saving = -std::popcount(played);
    for (int item = 0; item < problem.item_count(); ++item)
      saving += ((users[item] & played) != 0) * (problem.kinds[item] == Item::kMine ? -1 : 1);
    for (Word left = played; left != 0 && saving > best; --saving)
      for (Word reached = left & -left; reached != 0; reached &= left) {
        const int chord = std::countr_zero(reached);
        left &= ~(Word{1} << chord);
        reached |= joined[chord];
      }
    best = std::max(best, saving);
  }
  return best;
}

}  // namespace floodfront::test
