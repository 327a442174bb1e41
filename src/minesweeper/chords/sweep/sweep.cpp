#include "minesweeper/chords/sweep/sweep.hpp"

#include <deque>

#include "base/bits.hpp"
#include "minesweeper/chords/sweep/prune.hpp"

namespace floodfront::chords {
namespace {

constexpr int kRecentDecisions = 32;
constexpr std::int64_t kMostStates = std::int64_t{1} << 29;  // so that `int` can index them

/// In both layers and in `prune`, with the slack of growing vectors, but without the groups.
constexpr std::int64_t kBytesPerState = 320;

/// The problem must fit the frontier.
class Sweep {
 public:
  Sweep(const Problem& problem, Budget& budget) : problem_(problem), budget_(budget), frontier_(problem) {
    layer_.shapes.reset(1);
    layer_.states.push_back(
        {.assets = 0, .cost = 0, .shape = layer_.shapes.end_shape(), .trail = -1, .recent = 0});
  }

  std::optional<Solution> run(std::int64_t memory_bytes) {
    std::size_t after_pruning = 1;
    for (int chord = 0; chord < problem_.size(); ++chord) {
      if (bytes_needed() > memory_bytes || std::ssize(trails_) + std::ssize(layer_.states) > kMostStates)
        return std::nullopt;
      if (chord > 0 && chord % kRecentDecisions == 0) extend_trails();
      branch(*frontier_.advance(), std::uint32_t{1} << chord % kRecentDecisions);

      if (layer_.states.size() < after_pruning * 3 / 2 + 8) continue;  // too few new states to repay pruning
      prune(layer_, frontier_, budget_);
      after_pruning = layer_.states.size();
    }
    return solution_of(std::ranges::min(layer_.states, {}, &State::cost));
  }

 private:
  struct TrailLink {
    int previous;
    std::uint32_t decisions;
  };

  /// What becomes of a shape if the chord is skipped and if it is played.
  struct Successors {
    int skipped = -1;
    int played = -1;
    int groups_joined = 0;
    Word new_moves = 0;
  };

  /// For the next step, which can double the layer.
  [[nodiscard]] std::int64_t bytes_needed() const {
    const std::int64_t layer_bytes =
        std::ssize(layer_.states) * kBytesPerState + 4 * layer_.shapes.group_bytes();
    return 2 * layer_bytes + std::ssize(trails_) * std::int64_t{sizeof(TrailLink) + 1};
  }

  void extend_trails() {
    for (State& state : layer_.states) {
      trails_.push_back({state.trail, state.recent});
      state.trail = static_cast<int>(trails_.size()) - 1;
      state.recent = 0;
    }
  }

  /// A group that reaches a rim's shared bit also reaches the moves that leave it.
  static Word parted(Word group, const Step& step) {
    for (const auto [rim, moves] : step.partings) group |= (group & rim) != 0 ? moves : 0;
    return group;
  }

  int successor(std::span<const Word> groups, const Step& step, bool played) {
    Word merged = played ? step.joined : 0;
    for (Word group : groups) {
      group = parted(group, step);
      if (played && (group & step.self) != 0) {
        merged |= group;
      } else {
        next_.shapes.add(group & ~step.ended_moves);
      }
    }
    next_.shapes.add(merged & ~step.ended_moves);
    return next_.shapes.end_shape();
  }

  Successors successors_of(std::span<const Word> groups, const Step& step) {
    Successors next{.skipped = successor(groups, step, false), .new_moves = step.joined & ~step.ended_moves};
    for (Word group : groups) {
      group = parted(group, step);
      if ((group & step.self) == 0) continue;
      ++next.groups_joined;
      next.new_moves &= ~group;
    }
    return next;
  }

  /// Turns each state into one that skips the chord and, if it could pay, one that plays it.
  void branch(const Step& step, std::uint32_t decision) {
    next_.states.clear();
    next_.shapes.reset(2 * layer_.states.size());
    successors_.assign(layer_.shapes.size(), {});
    for (const State& state : layer_.states) {
      budget_.spend();
      const auto groups = layer_.shapes[state.shape];
      Successors& next = successors_[state.shape];
      if (next.skipped < 0) next = successors_of(groups, step);
      const Word assets = state.assets | step.new_units;
      next_.states.push_back(
          {assets & ~step.ended_items, state.cost, next.skipped, state.trail, state.recent});

      // Later, the chord can earn back at most one click for each new flag and each move that it reaches.
      const Word flags = step.mines & ~assets;
      const Word gains = step.units & assets;
      const int price = 2 - next.groups_joined + count_few(flags) - count_few(gains);
      if (price >= count_few(flags & ~step.ended_items) + count_few(next.new_moves)) continue;
      if (next.played < 0) next.played = successor(groups, step, true);
      next_.states.push_back({(assets ^ flags ^ gains) & ~step.ended_items, state.cost + price, next.played,
                              state.trail, state.recent | decision});
    }
    std::swap(layer_, next_);
  }

  [[nodiscard]] Solution solution_of(const State& last) const {
    Solution solution{.choice = Choice(problem_.size()), .saving = -last.cost};
    TrailLink link{last.trail, last.recent};
    for (int chord = problem_.size() - 1; chord >= 0; --chord) {
      solution.choice[chord] = link.decisions >> chord % kRecentDecisions & 1;
      if (chord > 0 && chord % kRecentDecisions == 0) link = trails_[link.previous];
    }
    return solution;
  }

  const Problem& problem_;
  Budget& budget_;
  Frontier frontier_;
  StateSet layer_;
  StateSet next_;
  std::vector<Successors> successors_;
  std::deque<TrailLink> trails_;
};

bool fits_frontier(const Problem& problem, Budget& budget) {
  Frontier frontier(problem);
  for (int chord = 0; chord < problem.size(); ++chord) {
    budget.spend();
    if (frontier.advance() == nullptr) return false;
  }
  return true;
}

}  // namespace

std::optional<Solution> sweep(const Problem& problem, std::span<const int> order, std::int64_t memory_bytes,
                              Budget& budget) {
  const Problem ordered = Cutter(problem, budget).cut(order);
  if (!fits_frontier(ordered, budget)) return std::nullopt;
  std::optional<Solution> solution = Sweep(ordered, budget).run(memory_bytes);
  if (!solution) return std::nullopt;
  const Choice by_place = solution->choice;
  for (int place = 0; place < problem.size(); ++place) solution->choice[order[place]] = by_place[place];
  return solution;
}

}  // namespace floodfront::chords
