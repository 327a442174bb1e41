// The known mistakes in expand.
#include <algorithm>
#include <utility>

#include "practice/problems/expand_habits.hpp"

namespace floodfront::practice {
namespace {

std::vector<Model> with(const std::vector<ExpandHabits>& variants) {
  std::vector<Model> models;
  models.reserve(variants.size());
  for (const ExpandHabits& habits : variants)
    models.push_back({[habits](const Test& test) { return play_with(habits, test); }});
  return models;
}

// For mistakes whose effect depends on the order in which a program looks at directions and cells.
std::vector<Model> in_any_order(const std::vector<ExpandHabits>& variants) {
  std::vector<ExpandHabits> all;
  for (ExpandHabits habits : variants) {
    std::ranges::sort(habits.steps);
    do {
      all.push_back(habits);
      all.emplace_back(habits).front_in_reading_order = true;
    } while (std::ranges::next_permutation(habits.steps).found);
  }
  return with(all);
}

Test game(Numbers speeds, Rows rows) { return {.grids = {std::move(rows)}, .speeds = std::move(speeds)}; }

std::vector<Mistake> mistakes_in_moving() {
  return {
      {"castle-by-castle",
       {"searches from one castle at a time, so that new cells block the next castle",
        "성마다 따로 탐색해서, 새로 얻은 칸이 다음 성의 길을 막습니다"},
       {"Put all of a player's front in one queue, and advance it one whole step at a time.",
        "한 플레이어의 경계 칸을 모두 한 큐에 넣고, 다 함께 한 걸음씩 나아가세요."},
       game({2, 3}, {"...", "112"}),
       in_any_order({{.cell_by_cell = true}})},

      {"depth-first",
       {"searches depth first, so a cell is first reached by a long route",
        "DFS로 탐색해서, 먼 길로 돌아 칸에 먼저 닿습니다"},
       {"Search breadth first, with a queue, so that every cell is reached in the fewest steps.",
        "모든 칸에 가장 적은 걸음으로 닿도록 큐를 써서 BFS로 탐색하세요."},
       game({2, 1}, {"2.1", "..1"}),
       in_any_order({{.search = SearchOrder::kRecursive, .cell_by_cell = true},
                     {.search = SearchOrder::kStack, .cell_by_cell = true},
                     {.search = SearchOrder::kStack, .cell_by_cell = true, .front_in_order_taken = true},
                     {.search = SearchOrder::kStack},
                     {.search = SearchOrder::kStack, .front_in_order_taken = true}})},

      {"speed-capped-at-side",
       {"caps the speed at max(N, M)", "이동 거리를 max(N, M)으로 제한합니다"},
       {"A route can be far longer than a side: keep the speed, and end the turn when the front is empty.",
        "경로는 한 변보다 훨씬 길 수 있습니다. 이동 거리는 그대로 두고, 큐가 비면 턴을 끝내세요."},
       game({9, 6}, {"...", "12."}),
       with({{.cap = Cap::kLongerSide}})},

      {"speed-capped-at-sum",
       {"caps the speed at N + M", "이동 거리를 N + M으로 제한합니다"},
       {"Walls make routes longer than N + M: keep the speed, and end the turn when the front is empty.",
        "벽이 있으면 경로가 N + M보다 길어집니다. 이동 거리는 그대로 두고, 큐가 비면 턴을 끝내세요."},
       game({20, 1}, {"1....", "####.", ".....", ".####", "....2"}),
       with({{.cap = Cap::kBothSides}})},

      {"straight-lines",
       {"moves in straight lines only", "직선으로만 움직입니다"},
       {"A player may turn at every step: repeat a step to all 4 neighbours, as often as the speed allows.",
        "걸음마다 방향을 바꿀 수 있습니다. 4방향으로 한 걸음 가기를 이동 거리만큼 반복하세요."},
       game({2, 2}, {"21", ".."}),
       in_any_order({{.search = SearchOrder::kStraight}, {.search = SearchOrder::kStraightOverOwn}})},

      {"straight-jumps",
       {"moves in straight lines only, and hops over walls and castles",
        "직선으로만 움직이고, 벽과 성을 뛰어넘습니다"},
       {"Walls and castles block, and a player may turn at every step: search breadth first, through free "
        "cells.",
        "벽과 성은 지나갈 수 없고, 걸음마다 방향을 바꿀 수 있습니다. 빈 칸만 밟으며 BFS로 탐색하세요."},
       game({2, 3}, {"12."}),
       with({{.search = SearchOrder::kStraightOverAll}})},

      {"manhattan-distance",
       {"uses the Manhattan distance, and so jumps over walls and rivals",
        "맨해튼 거리를 써서 벽과 상대를 뛰어넘습니다"},
       {"Walk from cell to cell through free cells only, with a breadth-first search.",
        "BFS로 빈 칸만 밟으며 한 칸씩 나아가세요."},
       game({2, 3}, {"12."}),
       with({{.search = SearchOrder::kManhattan}, {.search = SearchOrder::kManhattanFromCastles}})},
  };
}

std::vector<Mistake> mistakes_in_turns() {
  return {
      {"players-in-grid-order",
       {"lets the players move in the order in which they stand on the grid",
        "플레이어를 번호 순서가 아니라 격자에 나온 순서대로 움직입니다"},
       {"Keep a queue for each player, and go through the players from 1 to P in every round.",
        "플레이어마다 큐를 두고, 라운드마다 1번부터 P번까지 차례로 진행하세요."},
       game({1, 2}, {"2.1"}),
       with({{.players_as_found = true}})},

      {"one-castle-each",
       {"keeps one castle for each player", "플레이어마다 성을 하나만 기억합니다"},
       {"A player may start with many castles: put every one of them in the queue, and count it.",
        "처음부터 성이 여러 개일 수 있습니다. 모두 큐에 넣고 개수에도 더하세요."},
       game({1, 3}, {".212"}),
       with({{.castles = Castles::kLast},
             {.castles = Castles::kFirst},
             {.castles = Castles::kLast, .counts_idle_castles = false},
             {.castles = Castles::kFirst, .counts_idle_castles = false}})},

      {"stops-when-one-is-stuck",
       {"stops as soon as any player is stuck", "한 명이라도 막히면 게임을 끝냅니다"},
       {"Go on until a whole round passes in which nobody takes a cell.",
        "한 라운드 내내 아무도 칸을 얻지 못할 때까지 계속하세요."},
       game({2, 1}, {"12.."}),
       with({{.end = End::kAnyStuckInRound},
             {.end = End::kAnyStuckAtOnce},
             {.end = End::kAnyStuckAtItsTurn},
             {.end = End::kAnyStuckInRound, .stuck_if_queue_empty = true},
             {.end = End::kAnyStuckAtOnce, .stuck_if_queue_empty = true}})},

      {"last-player-flag",
       {"goes on only while the last player moves", "마지막 플레이어가 움직였을 때만 계속합니다"},
       {"Clear the \"moved\" flag once a round, not once a turn, and let any player set it.",
        "\"움직였다\"는 표시는 턴마다가 아니라 라운드마다 한 번 지우고, 누가 움직이든 켜세요."},
       game({1, 2}, {"..12"}),
       with({{.end = End::kLastStuck}, {.end = End::kLastStuck, .stuck_if_queue_empty = true}})},
  };
}

}  // namespace

const std::vector<Mistake>& expand_mistakes() {
  static const std::vector<Mistake> table = [] {
    std::vector<Mistake> mistakes = mistakes_in_moving();
    std::ranges::move(mistakes_in_turns(), std::back_inserter(mistakes));
    return mistakes;
  }();
  return table;
}

}  // namespace floodfront::practice
