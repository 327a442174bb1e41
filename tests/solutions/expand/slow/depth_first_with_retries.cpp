// Searches depth first, and enters a cell again whenever it has more steps left there.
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

static int steps_left[kStride * kStride];

static void visit(int player, int from, std::vector<int>& taken) {
  const int left = steps_left[from] - 1;
  for (const int step : kSteps) {
    const int cell = from + step;
    if (left >= 0 && grid[cell] == '.') {
      take(player, cell);
      taken.push_back(cell);
    } else if (grid[cell] != '0' + player || steps_left[cell] >= left) {
      continue;
    }
    steps_left[cell] = left;
    visit(player, cell, taken);
  }
}

static void play_turn(int player) {
  std::vector<int> taken;
  for (const int castle : front[player]) steps_left[castle] = speed[player];
  for (const int castle : front[player]) visit(player, castle, taken);
  front[player] = taken;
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
