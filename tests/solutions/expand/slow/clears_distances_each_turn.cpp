// Clears a table of distances before every turn.
#include <cstdio>
#include <cstring>
#include <vector>

constexpr int kStride = 1002;
constexpr int kSteps[] = {1, -1, kStride, -kStride};
static char grid[kStride * kStride];
static int speed[10];
static int cells[10];
static std::vector<int> front[10];

static void take(int player, int cell) {
  grid[cell] = static_cast<char>('0' + player);
  ++cells[player];
}

static int distance[kStride * kStride];

static void play_turn(int player) {
  if (front[player].empty()) return;
  std::memset(distance, 0, sizeof distance);
  std::vector<int> queue;
  queue.swap(front[player]);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int from = queue[next];
    if (distance[from] == speed[player]) {
      front[player].push_back(from);
      continue;
    }
    for (const int step : kSteps) {
      if (grid[from + step] != '.') continue;
      take(player, from + step);
      distance[from + step] = distance[from] + 1;
      queue.push_back(from + step);
    }
  }
}

int main() {
  int n = 0;
  int m = 0;
  int players = 0;
  std::scanf("%d %d %d", &n, &m, &players);
  for (int player = 1; player <= players; ++player) std::scanf("%d", &speed[player]);
  for (int y = 1; y <= n; ++y) std::scanf("%s", &grid[y * kStride + 1]);
  for (int cell = 0; cell < (n + 1) * kStride; ++cell) {
    if (grid[cell] < '1') continue;
    front[grid[cell] - '0'].push_back(cell);
    ++cells[grid[cell] - '0'];
  }
  for (bool moved = true; moved;) {
    moved = false;
    for (int player = 1; player <= players; ++player) {
      const int before = cells[player];
      play_turn(player);
      moved = moved || cells[player] > before;
    }
  }
  for (int player = 1; player <= players; ++player) std::printf("%d ", cells[player]);
}
