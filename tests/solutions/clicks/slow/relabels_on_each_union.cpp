// Joins two regions by renaming every cell of one.
#include <cstdio>
#include <cstring>

static char board[302][302];
static int n;

static bool is_zero(int y, int x) {
  for (int d = 0; d < 9; ++d)
    if (board[y + d / 3 - 1][x + d % 3 - 1] == '*') return false;
  return true;
}

static int label[302][302];

static void rename_region(int from, int to) {
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x)
      if (label[y][x] == from) label[y][x] = to;
}

static int solve() {
  std::memset(label, 0, sizeof label);
  int clicks = 0;
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x) {
      if (!is_zero(y, x)) continue;
      label[y][x] = y * 302 + x;
      ++clicks;
      for (int d = 0; d < 4; ++d) {
        const int other = label[y + d / 3 - 1][x + d % 3 - 1];
        if (other == 0 || other == label[y][x]) continue;
        rename_region(label[y][x], other);
        --clicks;
      }
    }
  for (int y = 1; y <= n; ++y)
    for (int x = 1; x <= n; ++x) {
      bool opened = false;
      for (int d = 0; d < 9; ++d) opened = opened || label[y + d / 3 - 1][x + d % 3 - 1] != 0;
      clicks += board[y][x] == '.' && !opened ? 1 : 0;
    }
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
