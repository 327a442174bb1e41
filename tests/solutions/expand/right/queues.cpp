#include <iostream>
#include <queue>
#include <string>
#include <vector>

int main() {
  int n = 0, m = 0, p = 0;
  std::cin >> n >> m >> p;
  std::vector<int> speed(p), count(p);
  for (int& value : speed) std::cin >> value;
  std::vector<std::string> grid(n);
  std::vector<std::queue<std::pair<int, int>>> front(p);
  const auto take = [&](int player, int y, int x) {
    grid[y][x] = '#';
    front[player].emplace(y, x);
    ++count[player];
  };
  for (int y = 0; y < n; ++y) {
    std::cin >> grid[y];
    for (int x = 0; x < m; ++x)
      if (grid[y][x] >= '1') take(grid[y][x] - '1', y, x);
  }
  for (bool moved = true; moved;) {
    moved = false;
    for (int player = 0; player < p; ++player) {
      for (int step = 0; step < speed[player] && !front[player].empty(); ++step) {
        moved = true;
        for (auto left = front[player].size(); left > 0; --left) {
          const auto [y, x] = front[player].front();
          front[player].pop();
          for (const auto& [v, u] : {std::pair{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}})
            if (v >= 0 && v < n && u >= 0 && u < m && grid[v][u] == '.') take(player, v, u);
        }
      }
    }
  }
  for (const int cells : count) std::cout << cells << ' ';
}
