// Comparing all pairs of states would be too slow. So each state is first scored in a few sample
// futures, and only a rival that does no worse in any of them is put to the real test. Scores merely
// pick the pairs to test: a wrong one can cost time, but not the answer.
#include "minesweeper/chords/sweep/prune.hpp"

#include "base/compiler.hpp"
#include "base/random.hpp"
#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minesweeper/chords/sweep/prune.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "minesweeper/chords/sweep/dominance-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using chords::State;

constexpr int kFutures = 32;
constexpr int kBaseScore = 160;  // leaves room in a byte for what is subtracted
constexpr int kLevels = 24;      // of a score above the best in its future; higher ones count as equal

/// One byte for each sample future.
using Scores = std::array<std::uint8_t, kFutures>;

enum class Operation { kOr, kSubtract, kMin };

template <Operation kOperation>
HWY_INLINE void apply(Scores& into, const Scores& other) {
  const hn::CappedTag<std::uint8_t, kFutures> tag;
  for (std::size_t lane = 0; lane < kFutures; lane += hn::Lanes(tag)) {
    auto bytes = hn::LoadU(tag, &into[lane]);
    if constexpr (kOperation == Operation::kOr) bytes = hn::Or(bytes, hn::LoadU(tag, &other[lane]));
    if constexpr (kOperation == Operation::kSubtract) bytes = hn::Sub(bytes, hn::LoadU(tag, &other[lane]));
    if constexpr (kOperation == Operation::kMin) bytes = hn::Min(bytes, hn::LoadU(tag, &other[lane]));
    hn::StoreU(bytes, tag, &into[lane]);
  }
}

/// Whether each future plays each move. The first plays none, the second all, the others ever more.
const std::array<Scores, kWordBits>& sample_futures() {
  static const auto futures = [] {
    std::array<Scores, kWordBits> plays{};
    Random random(1);
    for (Scores& move : plays)
      for (int future = 1; future < kFutures; ++future)
        move[future] = future == 1 || random.below(100) < 10 + 32 * future / kFutures;
    return plays;
  }();
  return futures;
}

struct Entry {
  Scores scores;  // the cost after each future, less one for each asset and group that it reaches
  State state;
};

/// The states with their scores, the most promising first.
std::vector<Entry> ranked(const chords::StateSet& layer, const chords::Frontier& frontier, Budget& budget) {
  const auto& futures = sample_futures();
  const auto reaching = [&](Word moves) {
    Scores reached{};
    for (; moves != 0; moves &= moves - 1) apply<Operation::kOr>(reached, futures[std::countr_zero(moves)]);
    return reached;
  };
  std::array<Scores, kWordBits> hits;
  for_each_bit(frontier.items(), [&](int bit) { hits[bit] = reaching(frontier.users(bit)); });

  std::vector<Scores> scores(layer.states.size());
  std::vector<Word> keys(layer.states.size());
  Scores least;
  least.fill(255);
  for (std::size_t i = 0; i < scores.size(); ++i) {
    budget.spend();
    const State& state = layer.states[i];
    Scores own;
    own.fill(kBaseScore + state.cost - layer.states[0].cost);
    for (Word bits = state.assets; bits != 0; bits &= bits - 1)
      apply<Operation::kSubtract>(own, hits[std::countr_zero(bits)]);
    int moves = 0;
    for (const Word group : layer.shapes[state.shape]) {
      const Scores reached = reaching(group);
      apply<Operation::kSubtract>(own, reached);
      moves += count(group);
    }
    apply<Operation::kMin>(least, own);
    scores[i] = own;
    unsigned total = 0;
    for (const std::uint8_t score : own) total += score;
    // By total score, then by the reach of the groups.
    keys[i] = Word{total * 256 + 255 - moves % 256} << 32 | i;
  }
  budget.sort(keys);

  Scores highest;
  highest.fill(kLevels - 1);
  std::vector<Entry> entries;
  entries.reserve(keys.size());
  for (const Word key : keys) {
    budget.spend();
    Scores own = scores[static_cast<std::uint32_t>(key)];
    apply<Operation::kSubtract>(own, least);
    apply<Operation::kMin>(own, highest);
    entries.push_back({own, layer.states[static_cast<std::uint32_t>(key)]});
  }
  return entries;
}

/// Up to 256 entries, with a bit set of those at or below each level in each future.
class Batch {
 public:
  static constexpr std::size_t kWords = 4;
  static constexpr std::size_t kSize = kWords * kWordBits;
  using Members = std::array<Word, kWords>;

  explicit Batch(std::span<const Entry> entries) {
    for (std::size_t i = 0; i < entries.size(); ++i)
      for (int future = 0; future < kFutures; ++future)
        at_most_[entries[i].scores[future]][future][i / 64] |= Word{1} << i % 64;
    for (int level = 1; level < kLevels; ++level)
      for (int future = 0; future < kFutures; ++future)
        for (std::size_t word = 0; word < kWords; ++word)
          at_most_[level][future][word] |= at_most_[level - 1][future][word];
  }

  /// Those of `members` that score no worse than `scores` in every future.
  [[nodiscard]] Members no_worse(Members members, const Scores& scores) const {
    const hn::CappedTag<Word, kWords> tag;
    for (std::size_t word = 0; word < kWords; word += hn::Lanes(tag)) {
      auto left = hn::LoadU(tag, &members[word]);
      FLOODFRONT_UNROLL(64)
      for (int future = 0; future < kFutures; ++future)
        left = hn::And(left, hn::Load(tag, &at_most_[scores[future]][future][word]));
      hn::StoreU(left, tag, &members[word]);
    }
    return members;
  }

 private:
  alignas(64) std::array<std::array<Members, kFutures>, kLevels> at_most_{};
};

}  // namespace

// Only a state that stays may drop another, so that no two equal states drop each other.
void prune(chords::StateSet& layer, const chords::Frontier& frontier, Budget& budget) {
  Dominance dominance(frontier, layer.shapes);
  std::vector<Entry> entries = ranked(layer, frontier, budget);
  layer.states.clear();
  for (std::span<Entry> left = entries; !left.empty();) {
    const std::span<const Entry> leaders = left.first(std::min(left.size(), Batch::kSize));
    const Batch batch(leaders);
    Batch::Members kept{};
    const auto survives = [&](const Entry& entry) {
      budget.spend();
      const Batch::Members rivals = batch.no_worse(kept, entry.scores);
      if ((rivals[0] | rivals[1] | rivals[2] | rivals[3]) == 0) return true;
      for (std::size_t word = 0; word < Batch::kWords; ++word)
        for (Word bits = rivals[word]; bits != 0; bits &= bits - 1) {
          if (dominance.holds(leaders[word * 64 + std::countr_zero(bits)].state, entry.state)) return false;
        }
      return true;
    };
    for (std::size_t i = 0; i < leaders.size(); ++i) {
      if (!survives(leaders[i])) continue;
      kept[i / 64] |= Word{1} << i % 64;
      layer.states.push_back(leaders[i].state);
    }
    left = left.subspan(leaders.size());
    std::size_t survivors = 0;
    for (const Entry& entry : left)
      if (survives(entry)) left[survivors++] = entry;
    left = left.first(survivors);
  }
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::chords {

void prune(StateSet& layer, const Frontier& frontier, Budget& budget) {
  FLOODFRONT_KERNEL(prune)(layer, frontier, budget);
}

}  // namespace floodfront::chords
#endif
