// Starts each turn from all that the player owns.
#include <cstdio>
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

static void play_turn(int player) {
  std::vector<int>& owned = front[player];
  std::size_t next = 0;
  for (int left = speed[player]; left > 0 && next < owned.size(); --left) {
    for (const std::size_t end = owned.size(); next < end; ++next) {
      for (const int step : kSteps) {
        const int cell = owned[next] + step;
        if (grid[cell] != '.') continue;
        take(player, cell);
        owned.push_back(cell);
      }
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
