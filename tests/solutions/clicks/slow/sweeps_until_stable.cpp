// Spreads an opening by sweeping the board until nothing changes.
#include <cstdio>
#include <cstring>

static char board[302][302];
static int n;

static bool is_zero(int y, int x) {
  for (int d = 0; d < 9; ++d)
    if (board[y + d / 3 - 1][x + d % 3 - 1] == '*') return false;
  return true;
}

static void click(int y, int x) {
  board[y][x] = 'n';
  for (bool changed = true; changed;) {
    changed = false;
    for (int v = 1; v <= n; ++v)
      for (int u = 1; u <= n; ++u) {
        if (board[v][u] != 'n') continue;
        board[v][u] = 'o';
        changed = true;
        if (!is_zero(v, u)) continue;
        for (int d = 0; d < 9; ++d)
          if (char& cell = board[v + d / 3 - 1][u + d % 3 - 1]; cell == '.') cell = 'n';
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
