#include "practice/problems/expand_tests.hpp"

namespace floodfront::practice {
namespace {

constexpr int kGameSide = kLargestGameSide;

// Gives the players castles in turn, on free cells. A player whose castles are all built over drops out.
Test settled(Rows grid, Numbers speeds, int castles, Random& random, const Text& title = {}) {
  std::vector<GridCell> sites = cells_with(grid, ".");
  if (sites.empty()) sites.push_back({0, 0});
  for (int castle = 0; castle < castles; ++castle)
    put(grid, one_of(sites, random), kCastles[castle % speeds.size()]);
  Test test{{std::move(grid)}, std::move(speeds), title};
  close_ranks(test);
  return test;
}

Numbers random_speeds(int players, std::int64_t most, Random& random) {
  Numbers speeds(players);
  for (std::int64_t& speed : speeds) speed = random.between(1, most);
  return speeds;
}

Test crowded(Rows grid, std::int64_t top_speed, int castles, Random& random, const Text& title) {
  return settled(std::move(grid), random_speeds(kPlayers, top_speed, random), castles, random, title);
}

// `first_row` goes at the top left, and `last_row` at the bottom left.
Test race(Rows grid, std::string_view first_row, std::string_view last_row, Numbers speeds,
          const Text& title) {
  grid.front().replace(0, first_row.size(), first_row);
  grid.back().replace(0, last_row.size(), last_row);
  return {{std::move(grid)}, std::move(speeds), title};
}

// A search from each castle that re-enters the player's own cells covers the grid once for every castle.
TestMaker castles_in_line(GridCell first, GridCell step, std::int64_t speed, const Text& title) {
  return [=](Random&) {
    Rows grid = open_field(kGameSide, kGameSide);
    for (GridCell cell = first; at(grid, cell) != '\0'; cell = cell + step) put(grid, cell, '1');
    put(grid, {kGameSide / 2, kGameSide / 4}, '2');
    return Test{{std::move(grid)}, {speed, 1}, title};
  };
}

}  // namespace

bool close_ranks(Test& test) {
  std::array<char, kPlayers> symbols{};
  Rows& grid = test.grids.front();
  const std::vector<GridCell> castles = cells_with(grid, kCastles);
  for (const GridCell cell : castles) symbols[at(grid, cell) - '1'] = 1;
  Numbers speeds;
  for (std::size_t player = 0; player < test.speeds.size(); ++player) {
    if (symbols[player] == 0) continue;
    symbols[player] = kCastles[speeds.size()];
    speeds.push_back(test.speeds[player]);
  }
  for (const GridCell cell : castles) put(grid, cell, symbols[at(grid, cell) - '1']);
  test.speeds = speeds;
  return !speeds.empty();
}

std::vector<Test> expand_edge_tests() {
  return {
      {{{"1"}}, {1}, {"one cell", "한 칸짜리 격자"}},
      {{{"12", "21"}}, {1, 1}, {"no free cell", "빈 칸이 없는 격자"}},
      {{{"1", ".", ".", ".", "2"}}, {1, 1}, {"one column", "한 열짜리 격자"}},
      {{{"....", ".1..", "....", "...2"}}, {4, 1}, {"a fast player in the open", "트인 곳의 빠른 플레이어"}},
      {{{"211", "..."}}, {2, 3}, {"castles side by side", "나란히 붙은 성"}},
      {{{"1#."}}, {1}, {"a cell that nobody can reach", "아무도 갈 수 없는 칸"}},
      {{{"1#.", "#..", "..2"}}, {3, 1}, {"a castle that is walled in", "벽에 갇힌 성"}},
      {{{"1.2.3", ".....", "4.5.6", ".....", "7.8.9"}},
       Numbers(kPlayers, 1),
       {"nine players", "플레이어 아홉 명"}},
      {{{"1..", "...", "..2"}}, {kTopSpeed, kTopSpeed}, {"the highest speed", "최대 이동 거리"}},
      {{{"123456789...................."}},
       {kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, kTopSpeed, 1},
       {"eight fast players that are stuck", "갇혀 있는 빠른 플레이어 여덟 명"}},
      race(open_field(30, 30), "1", "2", {50, 1}, {"an open grid", "트인 격자"}),
  };
}

Test expand_random_test(int longest_side, Random& random) {
  constexpr std::array kDensities{0.0, 0.0, 0.1, 0.2, 0.3, 0.45};
  const auto side = [&] {
    return int_between(random.chance(0.2) ? 1 : longest_side / 2 + 1, longest_side, random);
  };
  const int height = side();
  const int width = side();
  const bool corridor = random.chance(0.3);
  Rows grid = corridor ? any_corridor(height, width, random)
                       : scattered(height, width, one_of(kDensities, random), random);
  const int players = random.chance(0.2) ? int_between(1, kPlayers, random) : int_between(2, 3, random);
  Numbers speeds = random_speeds(players, random.chance(0.7) ? 4 : 2 * longest_side, random);
  if (random.chance(corridor ? 0.6 : 0.1)) speeds[random.below(players)] = random.between(1, kTopSpeed);
  const int spare_castles = random.chance(corridor ? 0.2 : 0.6) ? int_between(1, longest_side, random) : 0;
  return settled(std::move(grid), std::move(speeds), players + spare_castles, random);
}

std::vector<TestMaker> expand_full_size_tests() {
  std::vector<TestMaker> makers{
      [](Random& random) {
        return crowded(open_field(kGameSide, kGameSide), 5, 20, random,
                       {"a full-size empty grid", "최대 크기의 빈 격자"});
      },
      [](Random&) {
        Rows grid =
            drawn(kGameSide, kGameSide, [](int y, int x) { return y == kGameSide - 1 && x > 0 ? '.' : '1'; });
        return race(std::move(grid), "", "2", {1, 1}, {"as many castles as fit", "성으로 가득 찬 격자"});
      },
      [](Random& random) {
        return crowded(open_field(1, kGameSide), 3, kPlayers, random, {"one long row", "긴 행 하나"});
      },
      [](Random& random) {
        return crowded(open_field(kGameSide, 1), 3, kPlayers, random, {"one long column", "긴 열 하나"});
      },
      [](Random&) {
        return race(snake(kGameSide, kGameSide), "123456789", "", Numbers(kPlayers, 1),
                    {"a snake", "뱀 모양 통로"});
      },
      [](Random&) {
        return race(snake(kGameSide, kGameSide), "1", "2", {kTopSpeed, 1},
                    {"a snake at the highest speed", "이동 거리가 최대인 뱀 모양 통로"});
      },
      [](Random& random) {
        return crowded(spiral(kGameSide, kGameSide), 3, 3, random, {"a spiral", "나선 모양 통로"});
      },
      [](Random& random) {
        return crowded(maze(kGameSide, kGameSide, random), 1000, 30, random, {"a maze", "미로"});
      },
      [](Random& random) {
        return crowded(rooms(kGameSide, kGameSide, 9), kTopSpeed, 5000, random,
                       {"sealed rooms", "막힌 방들"});
      },
      [](Random&) {
        return race(open_field(kGameSide, kGameSide), "1", "2", {kTopSpeed, kTopSpeed},
                    {"an empty grid at the highest speed", "이동 거리가 최대인 빈 격자"});
      },
      [](Random& random) {
        const auto symbol = [&](int y, int x) { return (y + x) % 2 == 0 ? one_of(kCastles, random) : '.'; };
        return Test{{drawn(kGameSide, kGameSide, symbol)},
                    random_speeds(kPlayers, 3, random),
                    {"a checkerboard of castles", "체스판 모양의 성"}};
      },
      [](Random& random) {
        return crowded(checkerboard(kGameSide, kGameSide), 9, 100, random,
                       {"a checkerboard of walls", "체스판 모양의 벽"});
      },
      expand_ordinary_test,
      // Stepping on with an empty front costs rounds times speed, even if the speed is capped at the area.
      [](Random&) {
        Numbers speeds(kPlayers, kTopSpeed);
        speeds.back() = 1;
        return race(
            snake(300, 300), kCastles, "", speeds,
            {"a long game with fast players that are stuck", "빠른 플레이어들이 갇힌 채 오래 걸리는 게임"});
      },
  };
  // A line runs with the reading order or against it, and the ground lies on either side.
  constexpr int kLast = kGameSide - 1;
  const Text row{"a row of castles at a high speed", "성이 가로로 늘어서고 이동 거리가 큰 격자"};
  const Text column{"a column of castles at a high speed", "성이 세로로 늘어서고 이동 거리가 큰 격자"};
  const Text diagonal{"a diagonal of castles at a high speed",
                      "성이 대각선으로 늘어서고 이동 거리가 큰 격자"};
  makers.insert(makers.end(), {castles_in_line({0, 0}, {0, 1}, kTopSpeed, row),
                               castles_in_line({kLast, 0}, {0, 1}, kGameSide / 2, row),
                               castles_in_line({0, 0}, {1, 0}, kGameSide / 2, column),
                               castles_in_line({0, kLast}, {1, 0}, kTopSpeed, column),
                               castles_in_line({0, 0}, {1, 1}, kTopSpeed, diagonal),
                               castles_in_line({0, kLast}, {1, -1}, kTopSpeed, diagonal)});
  return makers;
}

Test expand_deep_test(int side) {
  const Rows grid = snake(side, side);
  return race(grid, "1", "", {kTopSpeed},
              say("a {0}x{0} snake, one corridor of {1} cells", "{0}x{0} 뱀 모양 통로(길이 {1}칸)", side,
                  with_commas(std::ssize(cells_with(grid, ".")))));
}

Test expand_ordinary_test(Random& random) {
  return crowded(scattered(kGameSide, kGameSide, 0.35, random), 20, 200, random,
                 {"a full-size random grid", "최대 크기의 무작위 격자"});
}

}  // namespace floodfront::practice
