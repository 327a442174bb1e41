// Comparing all pairs of states would be too slow. So each state is first scored in a few sample
// futures, and only a rival that does no worse in any of them is put to the real test.
#include "minesweeper/chords/prune.hpp"

#include "grid/random.hpp"
#include "grid/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "minesweeper/chords/prune.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "minesweeper/chords/dominance-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodfront::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using chords::State;

constexpr int kFutures = 32;
using Scores = std::array<std::int8_t, kFutures>;

const std::array<Scores, kWordBits>& futures() {
  static const auto table = [] {
    std::array<Scores, kWordBits> plays{};
    Random random(1);
    for (Scores& move : plays)
      for (int future = 1; future < kFutures; ++future)
        move[future] = future == 1 || random.chance(10 * .01 + future * 10 * .001);
    return plays;
  }();
  return table;
}

Scores reach(Word moves) {
  Scores hit{};
  const auto& plays = futures();
  for (; moves; moves &= moves - 1)
    for (int i = 0; i < kFutures; ++i) hit[i] |= plays[std::countr_zero(moves)][i];
  return hit;
}

}  // namespace

void prune(chords::Layer& layer, const chords::Frontier& frontier, chords::Budget& budget) {
  Dominance dominance(frontier, layer.shapes);
  std::array<Scores, kWordBits> hits;
  for_each_bit(frontier.items(), [&](int bit) { hits[bit] = reach(frontier.users(bit)); });
  std::vector<Scores> scores(layer.states.size());
  std::vector<Word> order;
  const int base = layer.states[0].cost;
  for (std::size_t s = 0; s < scores.size(); ++s) {
    const State& state = layer.states[s];
    Scores score;
    score.fill(state.cost - base);
    for (Word b = state.assets; b; b &= b - 1)
      for (int i = 0; i < kFutures; ++i) score[i] -= hits[std::countr_zero(b)][i];
    for (Word g : layer.shapes[state.shape]) {
      Scores h = reach(g);
      for (int i = 0; i < kFutures; ++i) score[i] -= h[i];
    }
    int sum = 8192;
    for (int i = 0; i < kFutures; ++i) sum += score[i];
    int gb = 0;
    for (Word g : layer.shapes[state.shape]) gb += count(g);
    scores[s] = score;
    order.push_back(Word(sum * 256 + 255 - gb) << 32 | s);
  }
  std::ranges::sort(order);
  std::vector<State> kept;
  std::vector<Scores> ks;
  const hn::CappedTag<std::int8_t, kFutures> d;
  for (Word key : order) {
    const State& state = layer.states[std::uint32_t(key)];
    const Scores& score = scores[std::uint32_t(key)];
    budget.spend(4 + kept.size() / 64);
    bool dead = false;
    for (std::size_t k = kept.size(); k-- > 0 && !dead;) {
      bool ok = true;
      for (std::size_t i = 0; i < kFutures; i += hn::Lanes(d))
        ok &= hn::AllFalse(d, hn::LoadU(d, &ks[k][i]) > hn::LoadU(d, &score[i]));
      if (ok || 0) {
        dead = dominance.holds(kept[k], state);
      }
    }

    if (!dead) kept.push_back(state), ks.push_back(score);
  }
  layer.states.swap(kept);
}

}  // namespace floodfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodfront::chords {

void prune(Layer& layer, const Frontier& frontier, Budget& budget) {
  FLOODFRONT_KERNEL(prune)(layer, frontier, budget);
}

}  // namespace floodfront::chords
#endif
