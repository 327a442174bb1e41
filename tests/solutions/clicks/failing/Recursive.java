import java.util.Scanner;

public class Recursive {
  static char[][] board;

  static boolean holds(int y, int x, char symbol) {
    return y >= 0 && x >= 0 && y < board.length && x < board.length && board[y][x] == symbol;
  }

  static boolean isZero(int y, int x) {
    for (int d = 0; d < 9; d++) if (holds(y + d / 3 - 1, x + d % 3 - 1, '*')) return false;
    return true;
  }

  static int open(int y, int x) {
    if (!holds(y, x, '.')) return 0;
    board[y][x] = 'o';
    if (isZero(y, x)) for (int d = 0; d < 9; d++) open(y + d / 3 - 1, x + d % 3 - 1);
    return 1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(), number = 1; number <= cases; number++) {
      int n = in.nextInt(), clicks = 0;
      board = new char[n][];
      for (int y = 0; y < n; y++) board[y] = in.next().toCharArray();
      for (int cell = 0; cell < n * n; cell++) if (isZero(cell / n, cell % n)) clicks += open(cell / n, cell % n);
      for (int cell = 0; cell < n * n; cell++) clicks += open(cell / n, cell % n);
      System.out.println("#" + number + " " + clicks);
    }
  }
}
