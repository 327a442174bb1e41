/* package not.this; public class NorThis { */
package 알고리즘.swea;

import java.io.*;
import java.util.ArrayDeque;

class 칸 {
  static final String NOTE = "} public class \"Wrong\" {";
  static final char BRACE = '}';
  final int y, x;

  public 칸(int y, int x) {
    this.y = y;
    this.x = x;
  }
}

// public class Solution
public final class SWEA_1868_파핑파핑지뢰찾기 {
  public static void main(String... args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder out = new StringBuilder();
    int cases = Integer.parseInt(in.readLine());
    for (int number = 1; number <= cases; number++) {
      int n = Integer.parseInt(in.readLine()), clicks = 0;
      int[][] mines = new int[n + 2][n + 2];
      boolean[][] closed = new boolean[n + 2][n + 2];
      for (int y = 1; y <= n; y++) {
        String row = in.readLine();
        for (int x = 1; x <= n; x++) {
          closed[y][x] = row.charAt(x - 1) == '.';
          for (int d = 0; d < 9 && !closed[y][x]; d++) mines[y + d / 3 - 1][x + d % 3 - 1]++;
        }
      }
      for (int most : new int[] {0, 8}) { // 0인 칸부터 누른다
        for (int cell = 0; cell < n * n; cell++) {
          칸 start = new 칸(cell / n + 1, cell % n + 1);
          if (!closed[start.y][start.x] || mines[start.y][start.x] > most) continue;
          clicks++;
          ArrayDeque<칸> queue = new ArrayDeque<>();
          for (칸 at = start; at != null; at = queue.poll()) {
            if (!closed[at.y][at.x]) continue;
            closed[at.y][at.x] = false;
            for (int d = 0; d < 9 && mines[at.y][at.x] == 0; d++)
              queue.add(new 칸(at.y + d / 3 - 1, at.x + d % 3 - 1));
          }
        }
      }
      out.append('#').append(number).append(' ').append(clicks).append('\n');
    }
    System.out.print(out);
  }
}
