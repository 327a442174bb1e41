// The known mistakes in clicks: a plain solver whose habits can go wrong, and a table of those that do.
#include <algorithm>

#include "practice/problems/problem.hpp"

namespace floodfront::practice {
namespace {

// The defaults are right.
struct ClicksHabits {
  bool zeros_first = true;
  bool counts_diagonals = true;
  bool joins_diagonal_zeros = true;
  bool opens_diagonal_numbers = true;
  bool opens_rim = true;
  bool numbers_spread = false;
  bool clicks_leftovers = true;
  // As in Python, where an index from -N to -1 counts from the far edge.
  bool counting_wraps = false;
  bool spreading_wraps = false;
  bool queues_negative_indices = false;
};

class ClicksSolver {
 public:
  ClicksSolver(const Rows& board, const ClicksHabits& habits)
      : board_(board), closed_(board), habits_(habits) {}

  void play(Playout& played) && {
    const std::vector<GridCell> safe = cells_with(board_, ".");
    played.clicks.clear();
    for (const GridCell cell : safe)
      if (habits_.zeros_first && is_zero(cell) && click(cell)) played.clicks.push_back(cell);
    for (const GridCell cell : safe)
      if (habits_.clicks_leftovers && click(cell)) played.clicks.push_back(cell);
    played.answer.push_back(std::ssize(played.clicks));
    played.end = std::move(closed_);
  }

 private:
  static bool is_diagonal(GridCell step) { return step.y != 0 && step.x != 0; }

  GridCell wrapped(GridCell cell, bool wraps = true) const {
    const int side = wraps ? height_of(board_) : 0;
    return {cell.y + (cell.y < 0 ? side : 0), cell.x + (cell.x < 0 ? side : 0)};
  }

  std::int64_t number(GridCell cell) const {
    return std::ranges::count_if(kEightSteps, [&](GridCell step) {
      return (habits_.counts_diagonals || !is_diagonal(step)) &&
             at(board_, wrapped(cell + step, habits_.counting_wraps)) == '*';
    });
  }

  bool is_zero(GridCell cell) const { return number(cell) == 0; }

  void open(GridCell cell) { put(closed_, cell, static_cast<char>('0' + number(cell))); }

  bool reaches(GridCell cell, GridCell step) const {
    if (at(closed_, cell) != '.') return false;
    if (is_zero(cell)) return habits_.joins_diagonal_zeros || !is_diagonal(step);
    return habits_.opens_rim && (habits_.opens_diagonal_numbers || !is_diagonal(step));
  }

  // False if the cell was open already.
  bool click(GridCell start) {
    if (at(closed_, start) != '.') return false;
    open(start);
    if (!is_zero(start) && !(habits_.numbers_spread && !habits_.zeros_first)) return true;
    std::vector<GridCell> queue{start};
    for (std::size_t next = 0; next < queue.size();) {
      const GridCell from = queue[next++];
      for (const GridCell step : kEightSteps) {
        const GridCell cell = wrapped(from + step, habits_.spreading_wraps);
        if (!reaches(cell, step)) continue;
        open(cell);
        if (is_zero(cell) || habits_.numbers_spread)
          queue.push_back(habits_.queues_negative_indices ? from + step : cell);
      }
    }
    return true;
  }

  const Rows& board_;
  Rows closed_;
  ClicksHabits habits_;
};

std::vector<Model> with(std::initializer_list<ClicksHabits> variants) {
  std::vector<Model> models;
  for (const ClicksHabits& habits : variants) {
    models.push_back({[habits](const Test& test) {
      Playout played;
      for (const Rows& board : test.grids) ClicksSolver(board, habits).play(played);
      return played;
    }});
  }
  return models;
}

Test board(Rows rows) { return {.grids = {std::move(rows)}}; }

}  // namespace

const std::vector<Mistake>& clicks_mistakes() {
  static const std::vector<Mistake> table{
      {"reading-order",
       {"clicks in reading order, not zeros first", "0인 칸을 먼저 누르지 않고 읽는 순서대로 누릅니다"},
       {"Click every closed zero in a first pass, and count the cells that are still closed in a second.",
        "닫혀 있는 0을 먼저 모두 누르고, 그다음에 아직 닫혀 있는 칸을 세세요."},
       board({"*..", "...", "..."}),
       with({{.zeros_first = false}})},

      {"counts-four-directions",
       {"counts mines in 4 directions", "지뢰를 4방향으로만 셉니다"},
       {"Look at all 8 neighbours, the diagonal ones too, both to count mines and to spread.",
        "지뢰를 셀 때도 퍼질 때도 대각선까지 8방향을 모두 보세요."},
       board({"*.", ".."}),
       with({{.counts_diagonals = false},
             {.counts_diagonals = false, .joins_diagonal_zeros = false, .opens_diagonal_numbers = false}})},

      {"spreads-four-directions",
       {"spreads in 4 directions", "4방향으로만 퍼집니다"},
       {"Let a zero open all 8 of its neighbours, the diagonal ones too.",
        "0인 칸은 대각선까지 이웃 8칸을 모두 열어야 합니다."},
       board({"*..", "..*", "..."}),
       with({{.joins_diagonal_zeros = false, .opens_diagonal_numbers = false},
             {.joins_diagonal_zeros = false},
             {.opens_diagonal_numbers = false}})},

      {"spreads-through-numbers",
       {"spreads through numbered cells", "숫자 칸에서도 계속 퍼집니다"},
       {"Open a numbered neighbour, but put it in the queue only if it is a zero.",
        "이웃한 숫자 칸은 열기만 하고, 0인 칸만 큐에 넣으세요."},
       board({".*.", "...", "..."}),
       with({{.numbers_spread = true}, {.zeros_first = false, .numbers_spread = true}})},

      {"forgets-rim",
       {"forgets that the numbers around an opening open with it",
        "0 영역 둘레의 숫자 칸도 함께 열린다는 것을 빠뜨렸습니다"},
       {"Mark every neighbour of a zero as open, whether it is a zero or not.",
        "0의 이웃은 0이든 아니든 모두 열린 것으로 표시하세요."},
       board({"*..", "...", "..."}),
       with({{.opens_rim = false}})},

      {"forgets-leftovers",
       {"forgets the numbered cells that are left over", "남은 숫자 칸을 세지 않습니다"},
       {"After the openings, add one click for each safe cell that is still closed.",
        "0 영역을 모두 연 뒤, 아직 닫혀 있는 안전한 칸마다 클릭을 하나씩 더하세요."},
       board({"*.", ".."}),
       with({{.clicks_leftovers = false}})},

      {"negative-index",
       {"lets index -1 wrap round to the far edge", "인덱스 -1로 반대쪽 끝을 읽습니다"},
       {"Test 0 <= y < N and 0 <= x < N before you index: in Python, a negative index is no error.",
        "인덱스를 쓰기 전에 0 <= y < N, 0 <= x < N인지 확인하세요. Python에서는 음수 인덱스가 오류가 "
        "아닙니다."},
       board({"..*", "...", "..."}),
       with({{.counting_wraps = true},
             {.spreading_wraps = true},
             {.spreading_wraps = true, .queues_negative_indices = true},
             {.counting_wraps = true, .spreading_wraps = true},
             {.counting_wraps = true, .spreading_wraps = true, .queues_negative_indices = true}})},
  };
  return table;
}

}  // namespace floodfront::practice
