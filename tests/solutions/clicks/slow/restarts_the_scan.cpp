// Looks for the next cell to click from the top left, after every click.
#include <cstdio>
#include <cstring>
#include <vector>

static char board[302][302];
static int n;

static bool is_zero(int y, int x) {
  for (int d = 0; d < 9; ++d)
    if (board[y + d / 3 - 1][x + d % 3 - 1] == '*') return false;
  return true;
}

static void click(int y, int x) {
  std::vector<std::pair<int, int>> queue{{y, x}};
  board[y][x] = 'o';
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [v, u] = queue[next];
    if (!is_zero(v, u)) continue;
    for (int d = 0; d < 9; ++d) {
      char& cell = board[v + d / 3 - 1][u + d % 3 - 1];
      if (cell == '.') queue.emplace_back(v + d / 3 - 1, u + d % 3 - 1);
      if (cell == '.') cell = 'o';
    }
  }
}

static bool click_first(bool only_zeros) {
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x)
      if (board[y][x] == '.' && (!only_zeros || is_zero(y, x))) {
        click(y, x);
        return true;
      }
  return false;
}

static int solve() {
  int clicks = 0;
  while (click_first(true)) ++clicks;
  while (click_first(false)) ++clicks;
  return clicks;
}

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int number = 1; number <= cases; ++number) {
    std::scanf("%d", &n);
    std::memset(board, 0, sizeof board);
    for (int y = 1; y <= n; ++y) std::scanf("%s", &board[y][1]);
    std::printf("#%d %d\n", number, solve());
  }
}
