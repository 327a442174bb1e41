#include "minesweeper/zini.hpp"

#include "base/bits.hpp"

namespace floodfront {
namespace {

/// The board's cells in one of the 8 scan orders. Way 0 is the classic one, column by column.
struct Scan {
  Scan(const BorderedCells& cells, int way, Budget& budget) : rank(cells.kind.size()) {
    const bool by_rows = (way & 4) != 0;
    const int lines = by_rows ? cells.height : cells.width;
    const int length = by_rows ? cells.width : cells.height;
    const int step = (by_rows ? 1 : cells.width + 2) * ((way & 1) != 0 ? -1 : 1);
    const int along = (way & 1) != 0 ? length - 1 : 0;
    order.resize(static_cast<std::size_t>(lines) * length);
    for (int i = 0; i < lines; ++i) {
      const int line = (way & 2) != 0 ? lines - 1 - i : i;
      const int first = by_rows ? cells.at(along, line) : cells.at(line, along);
      budget.spend();
      budget.pass(length, [&](int j) {
        order[i * length + j] = first + j * step;
        rank[first + j * step] = i * length + j;
      });
    }
  }

  std::vector<int> order;
  std::vector<int> rank;
};

/// Ranks by premium, from 0 to 7, as one bit set in which the best entry is the lowest bit. Each
/// further level has a bit for each word below it that is not empty.
class Candidates {
 public:
  explicit Candidates(std::size_t ranks) : rank_bits_(static_cast<int>(std::bit_width(ranks))) {
    for (std::int64_t bits = std::int64_t{kMostPremium + 1} << rank_bits_; bits > 1;
         bits = std::ssize(levels_.back()))
      levels_.emplace_back(words_for(bits));
  }

  [[nodiscard]] bool empty() const { return levels_.back()[0] == 0; }

  void insert(int premium, int rank) {
    Word entry = static_cast<Word>(kMostPremium - premium) << rank_bits_ | rank;
    for (std::vector<Word>& level : levels_) {
      level[entry / 64] |= Word{1} << entry % 64;
      entry /= 64;
    }
  }

  /// Removes the entry with the highest premium and, of those, the lowest rank, and returns the two.
  std::pair<int, int> pop() {
    Word entry = 0;
    for (std::size_t level = levels_.size(); level-- > 0;)
      entry = entry * 64 + std::countr_zero(levels_[level][entry]);
    Word index = entry;
    for (std::vector<Word>& level : levels_) {
      Word& word = level[index /= 64];
      word &= word - 1;
      if (word != 0) break;
    }
    return {kMostPremium - static_cast<int>(entry >> rank_bits_),
            static_cast<int>(entry & low_bits(rank_bits_))};
  }

 private:
  static constexpr int kMostPremium = 7;

  int rank_bits_;
  std::vector<std::vector<Word>> levels_;
};

/// Each cell's premium before the first click. Cells that are no numbers stay negative throughout.
std::vector<int> first_premiums(const BorderedCells& cells, Budget& budget) {
  std::vector<int> premiums(cells.kind.size(), -100);
  budget.pass(cells.size(), [&](int cell) {
    if (!cells.is_number(cell)) return;
    int premium = static_cast<int>(cells.openings[cell].size()) - 1 - (cells.kind[cell] == CellKind::kRim);
    for (const int step : cells.steps)
      premium += (cells.kind[cell + step] == CellKind::kLone) - (cells.kind[cell + step] == CellKind::kMine);
    premiums[cell] = premium;
  });
  return premiums;
}

/// One greedy game. Every cell that competes has an entry at its premium or above: a rise is entered
/// at once, a fall only when the stale entry comes up.
class GreedyGame {
 public:
  GreedyGame(const BorderedCells& cells, const Scan& scan, std::vector<int> premiums, bool human,
             Budget& budget)
      : cells_(cells),
        scan_(scan),
        human_(human),
        budget_(budget),
        premiums_(std::move(premiums)),
        done_(cells.kind.size()),
        candidates_(scan.order.size()) {}

  int play() {
    const int ranks = static_cast<int>(scan_.order.size());
    if (human_) {
      for (int opening = 0; opening < cells_.revealed.size(); ++opening) click(cells_.revealed[opening][0]);
    } else {
      budget_.pass(ranks, [&](int rank) { enter(scan_.order[rank]); });
    }
    budget_.pass(ranks, [&](int rank) {
      const int cell = scan_.order[rank];
      if (cells_.kind[cell] != CellKind::kZero && cells_.kind[cell] != CellKind::kLone) return;
      chord_while_it_pays();
      click(cell);
    });
    return clicks_;
  }

  [[nodiscard]] std::vector<int> take_chords() { return std::move(chords_); }

 private:
  void chord_while_it_pays() {
    while (!candidates_.empty()) {
      budget_.spend();
      const auto [premium, rank] = candidates_.pop();
      const int cell = scan_.order[rank];
      if (premiums_[cell] == premium) {
        chord(cell);
      } else {
        enter(cell);
      }
    }
  }

  void enter(int cell) {
    if (premiums_[cell] < 0 || (human_ && !done_[cell])) return;
    candidates_.insert(premiums_[cell], scan_.rank[cell]);
  }

  void click(int cell) {
    if (done_[cell]) return;
    ++clicks_;
    open(cell);
  }

  void chord(int cell) {
    click(cell);
    ++clicks_;
    chords_.push_back(cell);
    for (const int step : cells_.steps) {
      const int near = cell + step;
      if (done_[near] || cells_.kind[near] == CellKind::kBorder) continue;
      if (cells_.kind[near] == CellKind::kMine) {
        flag(near);
      } else {
        open(near);
      }
    }
  }

  void flag(int mine) {
    done_[mine] = true;
    ++clicks_;
    for (const int step : cells_.steps) {
      ++premiums_[mine + step];
      enter(mine + step);
    }
  }

  void open(int cell) {
    if (cells_.kind[cell] == CellKind::kZero) return flood(cells_.openings[cell][0]);
    done_[cell] = true;
    if (cells_.kind[cell] == CellKind::kRim) {
      ++premiums_[cell];
    } else {
      for (const int step : cells_.steps) --premiums_[cell + step];
    }
    enter(cell);
  }

  // The rim loses an unopened opening; its covered cells also lose the charge for being covered.
  void flood(int opening) {
    const std::span<const int> revealed = cells_.revealed[opening];
    budget_.pass(static_cast<int>(revealed.size()), [&](int i) {
      const int cell = revealed[i];
      premiums_[cell] -= done_[cell];
      done_[cell] = true;
      if (human_) enter(cell);
    });
  }

  const BorderedCells& cells_;
  const Scan& scan_;
  bool human_;
  Budget& budget_;
  std::vector<int> premiums_;
  std::vector<std::uint8_t> done_;  // open or flagged
  Candidates candidates_;
  std::vector<int> chords_;
  int clicks_ = 0;
};

}  // namespace

Zini zini_of(const BorderedCells& cells) {
  Budget unlimited;
  const std::vector<int> premiums = first_premiums(cells, unlimited);
  Zini zini;
  for (int way = 0; way < 8; ++way) {
    const Scan scan(cells, way, unlimited);
    GreedyGame game(cells, scan, premiums, false, unlimited);
    const int clicks = game.play();
    if (way == 0) {
      zini.greedy = clicks;
      zini.human = GreedyGame(cells, scan, premiums, true, unlimited).play();
    }
    if (way == 0 || clicks < zini.eight_way) {
      zini.eight_way = clicks;
      zini.chords = game.take_chords();
    }
  }
  return zini;
}

std::vector<int> greedy_chords(const BorderedCells& cells, Budget& budget) {
  std::vector<int> chords;
  within_time([&] {
    const Scan by_rows(cells, 4, budget);
    GreedyGame game(cells, by_rows, first_premiums(cells, budget), false, budget);
    within_time([&] { game.play(); });
    chords = game.take_chords();
  });
  return chords;
}

}  // namespace floodfront
