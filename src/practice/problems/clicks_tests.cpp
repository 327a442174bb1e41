#include "practice/problems/clicks_tests.hpp"

#include <algorithm>

namespace floodfront::practice {
namespace {

constexpr int kSide = kLongestBoardSide;

Rows mined(Rows pattern) {
  for (std::string& row : pattern) std::ranges::replace(row, '#', '*');
  return pattern;
}

Rows all_mines(int side) {
  return drawn(side, side, [](int, int) { return '*'; });
}

Rows random_board(int side, double density, Random& random) {
  return mined(scattered(side, side, density, random));
}

// A corridor holds zeros only if it is three cells wide, so each even line of the pattern is tripled.
constexpr int narrow_side(int side) { return (side / 4 * 2 - 1) | 1; }

Rows widened(const Rows& corridors, int side) {
  const auto narrow = [&](int line) {
    return std::min(line / 4 * 2 + line % 4 / 3, height_of(corridors) - 1);
  };
  return mined(drawn(side, side, [&](int y, int x) { return corridors[narrow(y)][narrow(x)]; }));
}

constexpr int kRoomsKind = 5;

// Boards whose openings are as large, as long, as many or as few as they can be.
Rows hard_board(int kind, Random& random) {
  constexpr int kNarrow = narrow_side(kSide);
  switch (kind % 10) {
    case 0:
      return open_field(kSide, kSide);
    case 1:
      return mined(checkerboard(kSide, kSide));
    case 2:
      return widened(snake(kNarrow, kNarrow), kSide);
    case 3:
      return widened(spiral(kNarrow, kNarrow), kSide);
    case 4:
      return widened(maze(kNarrow, kNarrow, random), kSide);
    case kRoomsKind:
      return mined(rooms(kSide, kSide, 3));
    case 6:
      return drawn(kSide, kSide, [](int y, int x) { return y % 3 == 1 && x % 3 == 1 ? '*' : '.'; });
    case 7:
      return random_board(kSide, 0.1, random);
    case 8:
      return all_mines(kSide);
    default:
      return random_board(kSide, 0.35, random);
  }
}

}  // namespace

std::vector<Test> clicks_edge_tests() {
  const Rows ring{".....", ".***.", ".*.*.", ".***.", "....."};
  const Rows diagonal{"...*", "....", "....", "*..."};
  return {
      {{open_field(2, 2)}, {}, {"a board without mines", "지뢰가 없는 판"}},
      {{open_field(1, 1)}, {}, {"one safe cell", "안전한 칸 하나"}},
      {{all_mines(3)}, {}, {"a board of mines", "지뢰뿐인 판"}},
      {{all_mines(1)}, {}, {"one mine", "지뢰 하나"}},
      {{diagonal}, {}, {"zeros that touch at a corner", "대각선으로 맞닿은 0"}},
      {{ring}, {}, {"a cell among eight mines", "지뢰 여덟 개에 둘러싸인 칸"}},
      {{diagonal, diagonal}, {}, {"the same board twice", "같은 판 두 번"}},
      {{all_mines(4), {"*..", "...", "..."}, open_field(1, 1)},
       {},
       {"a large board before small ones", "큰 판 뒤의 작은 판"}},
      {{open_field(5, 5), mined(checkerboard(3, 3)), open_field(2, 2), ring},
       {},
       {"boards of several sizes", "여러 크기의 판"}},
      {{mined(checkerboard(12, 12))}, {}, {"a checkerboard", "체스판 모양"}},
      {{open_field(30, 30)}, {}, {"an empty board", "빈 판"}},
  };
}

Test clicks_random_test(int longest_side, int most_cases, Random& random) {
  constexpr std::array kDensities{0.02, 0.05, 0.1, 0.1, 0.15, 0.2, 0.3, 0.6};
  Test test;
  for (int left = int_between(1, most_cases, random); left > 0; --left) {
    const int side = int_between(random.chance(0.2) ? 1 : longest_side / 2 + 1, longest_side, random);
    const int narrow = narrow_side(side);
    test.grids.push_back(side >= 8 && random.chance(0.1)
                             ? widened(any_corridor(narrow, narrow, random), side)
                             : random_board(side, one_of(kDensities, random), random));
  }
  return test;
}

std::vector<TestMaker> clicks_full_size_tests(int most_cases) {
  const std::array<Text, 8> titles{{{"a full-size empty board", "최대 크기의 빈 판"},
                                    {"a full-size checkerboard", "최대 크기의 체스판 모양"},
                                    {"a snake", "뱀 모양 통로"},
                                    {"a spiral", "나선 모양 통로"},
                                    {"a maze", "미로"},
                                    {"sealed rooms", "막힌 방들"},
                                    {"a board with no zero", "0이 없는 판"},
                                    {"a full-size random board", "최대 크기의 무작위 판"}}};
  std::vector<TestMaker> makers;
  makers.reserve(titles.size() + 2);
  for (int kind = 0; kind < std::ssize(titles); ++kind)
    makers.emplace_back(
        [kind, title = titles[kind]](Random& random) { return Test{{hard_board(kind, random)}, {}, title}; });
  makers.emplace_back([most_cases](Random& random) {
    Test test{.title = {"as many full-size boards as the judge allows", "최대 크기의 판으로 가득 찬 입력"}};
    for (int kind = 0; kind < most_cases; ++kind) test.grids.push_back(hard_board(kind, random));
    return test;
  });
  // Work over the whole board for each opening is too little to show on one board of the mixture.
  makers.emplace_back([most_cases](Random& random) {
    return Test{.grids = std::vector(most_cases, hard_board(kRoomsKind, random)),
                .title = {"as many openings as the judge allows", "0 영역이 아주 많은 입력"}};
  });
  return makers;
}

Test clicks_deep_test(int side) {
  return {.grids = {open_field(side, side)},
          .title = say("an empty {0}x{0} board, one region of {1} zeros",
                       "{0}x{0} 빈 판(0이 {1}칸 이어진 영역)", side, with_commas(std::int64_t{side} * side))};
}

Test clicks_ordinary_test(Random& random) {
  return {.grids = {random_board(kSide, 0.2, random)},
          .title = {"a full-size random board with 20% mines", "지뢰가 20%인 최대 크기의 무작위 판"}};
}

}  // namespace floodfront::practice
