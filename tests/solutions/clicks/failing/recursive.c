#include <stdio.h>
#include <string.h>

static char board[302][302];

static int is_zero(int y, int x) {
  return !memchr(&board[y - 1][x - 1], '*', 3) && !memchr(&board[y][x - 1], '*', 3) &&
         !memchr(&board[y + 1][x - 1], '*', 3);
}

static int reveal(int y, int x) {
  if (board[y][x] != '.') return 0;
  board[y][x] = 'o';
  if (is_zero(y, x))
    for (int d = 0; d < 9; d++) reveal(y + d / 3 - 1, x + d % 3 - 1);
  return 1;
}

int main(void) {
  int cases, n;
  scanf("%d", &cases);
  for (int number = 1; number <= cases && scanf("%d", &n) == 1; number++) {
    int clicks = 0;
    memset(board, 0, sizeof board);
    for (int y = 1; y <= n; y++) scanf("%s", &board[y][1]);
    for (int pass = 0; pass < 2; pass++)
      for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++)
          if (pass == 1 || is_zero(y, x)) clicks += reveal(y, x);
    printf("#%d %d\n", number, clicks);
  }
  return 0;
}
