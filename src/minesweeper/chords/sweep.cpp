#include "minesweeper/chords/sweep.hpp"

#include <deque>

#include "minesweeper/chords/prune.hpp"

namespace floodfront::chords {
namespace {

constexpr int kRecentDecisions = 32;
constexpr std::int64_t kBytesPerState = 512;

int count(Word bits) {
  int total = 0;
  for (; bits != 0; bits &= bits - 1) ++total;
  return total;
}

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
      const Step* step = frontier_.advance();
      if (step == nullptr || bytes_needed() > memory_bytes) return std::nullopt;
      if (chord > 0 && chord % kRecentDecisions == 0) extend_trails();
      branch(*step, std::uint32_t{1} << chord % kRecentDecisions);

      if (layer_.states.size() * 10 < after_pruning * 20 + 8 * 10) continue;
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

  [[nodiscard]] std::int64_t bytes_needed() const {
    return 2 * std::ssize(layer_.states) * kBytesPerState +
           std::ssize(trails_) * std::int64_t{sizeof(TrailLink) + 1};
  }

  void extend_trails() {
    for (State& state : layer_.states) {
      trails_.push_back({state.trail, state.recent});
      state.trail = static_cast<int>(trails_.size()) - 1;
      state.recent = 0;
    }
  }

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

  void branch(const Step& step, std::uint32_t decision) {
    next_.states.clear();
    next_.shapes.reset(2 * layer_.states.size());
    successors_.assign(layer_.shapes.size(), {});
    for (State state : layer_.states) {
      budget_.spend();
      const auto groups = layer_.shapes[state.shape];
      Successors& next = successors_[state.shape];
      if (next.skipped < 0 && next.played < 0) {
        next.new_moves = step.joined & ~step.ended_moves;
        for (Word group : groups) {
          group = parted(group, step);
          if ((group & step.self) == 0) continue;
          ++next.groups_joined;
          next.new_moves &= ~group;
        }
      }
      const Word assets = state.assets | step.new_units;
      const Word flags = step.mines & ~assets;
      const Word gains = step.units & assets;
      const int price = 2 - next.groups_joined + count(flags) - count(gains);
      const bool skip = true;
      const bool play = price < count(flags & ~step.ended_items) + count(next.new_moves);
      if (skip) {
        if (next.skipped < 0) next.skipped = successor(groups, step, false);
        next_.states.push_back(
            {assets & ~step.ended_items, state.cost, next.skipped, state.trail, state.recent});
      }
      if (play) {
        if (next.played < 0) next.played = successor(groups, step, true);
        next_.states.push_back({(assets ^ flags ^ gains) & ~step.ended_items, state.cost + price, next.played,
                                state.trail, state.recent | decision});
      }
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
  Layer layer_;
  Layer next_;
  std::vector<Successors> successors_;
  std::deque<TrailLink> trails_;
};

}  // namespace

std::optional<Solution> sweep(const Problem& problem, std::int64_t memory_bytes, Budget& budget) {
  return Sweep(problem, budget).run(memory_bytes);
}

}  // namespace floodfront::chords
