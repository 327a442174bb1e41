/* Counts without flooding, and answers in Kick Start's style. */
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { kStride = 304 };
static char mine[kStride * kStride], zero[kStride * kStride];
static int parent[kStride * kStride];

static int root(int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

static int neighbour(int cell, int d) { return cell + (d / 3 - 1) * kStride + d % 3 - 1; }

static int any_around(const char* cells, int cell, char value) {
  for (int d = 0; d < 9; d++)
    if (cells[neighbour(cell, d)] == value) return 1;
  return 0;
}

int main(void) {
  int cases, n;
  scanf("%d", &cases);
  for (int number = 1; number <= cases; number++) {
    scanf("%d", &n);
    memset(mine, 0, sizeof mine);
    memset(zero, 0, sizeof zero);
    for (int y = 1; y <= n; y++) scanf("%s", mine + y * kStride + 1);
    const int end = (n + 1) * kStride;
    int clicks = 0;
    for (int cell = 0; cell < end; cell++) {
      if (mine[cell] != '.' || any_around(mine, cell, '*')) continue;
      zero[cell] = 1;
      parent[cell] = cell;
      clicks++;
      for (int d = 0; d < 4; d++) {
        const int other = neighbour(cell, d);
        if (zero[other] && root(other) != root(cell)) parent[root(other)] = root(cell), clicks--;
      }
    }
    for (int cell = 0; cell < end; cell++) clicks += mine[cell] == '.' && !any_around(zero, cell, 1);
    printf("Case #%d: %.0f\r\n", number, sqrt((double)clicks * clicks)); /* needs the maths library */
  }
  return 0;
}
