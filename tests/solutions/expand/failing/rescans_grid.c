/* Looks for a player's newest cells in the whole grid, at every turn. */
#include <stdio.h>

static char grid[1002][1002];
static char fresh[1002][1002];
static int queue[1000000];

static int turn(int n, int m, char player, int speed) {
  const int steps[] = {1, -1, 1002, -1002};
  char* cell = &grid[0][0];
  int head = 0, tail = 0;
  for (int y = 1; y <= n; y++)
    for (int x = 1; x <= m; x++)
      if (fresh[y][x] && grid[y][x] == player) fresh[y][x] = 0, queue[tail++] = y * 1002 + x;
  const int old = tail;
  for (; speed > 0 && head < tail; speed--)
    for (int end = tail; head < end; head++)
      for (int d = 0; d < 4; d++)
        if (cell[queue[head] + steps[d]] == '.') cell[queue[tail++] = queue[head] + steps[d]] = player;
  for (; head < tail; head++) fresh[queue[head] / 1002][queue[head] % 1002] = 1;
  return tail - old;
}

int main(void) {
  int n, m, p, speed[9], count[9] = {0};
  scanf("%d %d %d", &n, &m, &p);
  for (int k = 0; k < p; k++) scanf("%d", &speed[k]);
  for (int y = 1; y <= n; y++) {
    scanf("%s", &grid[y][1]);
    for (int x = 1; x <= m; x++)
      if (grid[y][x] >= '1') fresh[y][x] = 1, count[grid[y][x] - '1']++;
  }
  for (int moved = 1; moved;) {
    moved = 0;
    for (int k = 0; k < p; k++) {
      const int taken = turn(n, m, '1' + k, speed[k]);
      count[k] += taken;
      moved |= taken;
    }
  }
  for (int k = 0; k < p; k++) printf("%d ", count[k]);
  return 0;
}
