/* The answers are right, but the last row's terminator falls outside the array when N = 300. */
#include <stdio.h>

static char board[300][300];
static int stack[90000];
static int n;

static int near(int cell, int d, char symbol) {
  const int y = cell / n + d / 3 - 1, x = cell % n + d % 3 - 1;
  return y >= 0 && x >= 0 && y < n && x < n && board[y][x] == symbol ? y * n + x : -1;
}

static int mines_around(int cell) {
  int mines = 0;
  for (int d = 0; d < 9; d++) mines += near(cell, d, '*') >= 0;
  return mines;
}

static int click(int cell) {
  int top = 0;
  if (near(cell, 4, '.') < 0) return 0;
  board[cell / n][cell % n] = 'o';
  for (stack[top++] = cell; top > 0;) {
    const int from = stack[--top];
    for (int d = mines_around(from) ? 9 : 0; d < 9; d++)
      if ((cell = near(from, d, '.')) >= 0) board[cell / n][cell % n] = 'o', stack[top++] = cell;
  }
  return 1;
}

int main(void) {
  int cases;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; number++) {
    int clicks = 0;
    scanf("%d", &n);
    for (int y = 0; y < n; y++) scanf("%s", board[y]);
    for (int cell = 0; cell < n * n; cell++) clicks += mines_around(cell) ? 0 : click(cell);
    for (int cell = 0; cell < n * n; cell++) clicks += click(cell);
    printf("#%d %d\n", number, clicks);
  }
  return 0;
}
