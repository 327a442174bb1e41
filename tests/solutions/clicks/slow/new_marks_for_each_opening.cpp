// Makes a new table of visited cells for each opening.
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
  std::vector<std::vector<int>> visited(n + 2, std::vector<int>(n + 2));
  std::vector<std::pair<int, int>> queue{{y, x}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [v, u] = queue[next];
    board[v][u] = 'o';
    if (!is_zero(v, u)) continue;
    for (int d = 0; d < 9; ++d) {
      const int row = v + d / 3 - 1;
      const int column = u + d % 3 - 1;
      if (board[row][column] != '.' || visited[row][column] != 0) continue;
      visited[row][column] = 1;
      queue.emplace_back(row, column);
    }
  }
}

static int solve() {
  int clicks = 0;
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x)
      if (board[y][x] == '.' && is_zero(y, x)) {
        click(y, x);
        ++clicks;
      }
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x) clicks += board[y][x] == '.' ? 1 : 0;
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
