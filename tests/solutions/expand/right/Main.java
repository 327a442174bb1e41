import java.util.*;

public class Main {
  static final int[] DY = {-1, 0, 1, 0}, DX = {0, 1, 0, -1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt(), p = in.nextInt();
    int[] speed = new int[p], count = new int[p];
    List<Queue<int[]>> fronts = new ArrayList<>();
    for (int k = 0; k < p; k++) {
      speed[k] = in.nextInt();
      fronts.add(new LinkedList<>());
    }
    char[][] grid = new char[n][];
    for (int y = 0; y < n; y++) {
      grid[y] = in.next().toCharArray();
      for (int x = 0; x < m; x++)
        if (Character.isDigit(grid[y][x])) fronts.get(grid[y][x] - '1').add(new int[] {y, x, 0});
    }
    for (int k = 0; k < p; k++) count[k] = fronts.get(k).size();
    while (fronts.stream().anyMatch(front -> !front.isEmpty())) {
      for (int k = 0; k < p; k++) {
        Queue<int[]> queue = fronts.set(k, new LinkedList<>());
        while (!queue.isEmpty()) {
          int[] cell = queue.poll();
          for (int d = 0; d < 4; d++) {
            int y = cell[0] + DY[d], x = cell[1] + DX[d];
            if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x] != '.') continue;
            grid[y][x] = '#';
            count[k]++;
            if (cell[2] + 1 == speed[k]) fronts.get(k).add(new int[] {y, x, 0});
            else queue.add(new int[] {y, x, cell[2] + 1});
          }
        }
      }
    }
    for (int cells : count) System.out.println(cells);
  }
}
