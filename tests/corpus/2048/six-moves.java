// The search stops at depth > 5, so it plays six moves.
// board 3 / 0 4 4 / 0 0 0 / 2 4 2
import java.util.*;

public class Main {
    static int n;
    static int max = Integer.MIN_VALUE;
    static int[][] board;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        board = new int[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                board[i][j] = sc.nextInt();
            }
        }
        recur(0);
        System.out.print(max);
    }

    private static void recur(int depth) {
        if (depth > 5) { // expect extra-step
            for (int[] row : board) {
                for (int v : row) max = Math.max(max, v);
            }
            return;
        }

        int[][] saved = copyOf(board);
        for (int d = 0; d < 4; d++) {
            slide(d);
            recur(depth + 1);
            board = copyOf(saved);
        }
    }

    // d: 0 왼쪽, 1 오른쪽, 2 위, 3 아래
    private static void slide(int d) {
        for (int i = 0; i < n; i++) {
            Deque<Integer> deque = new ArrayDeque<>();
            boolean canMerge = false;
            for (int j = 0; j < n; j++) {
                int k = d % 2 == 0 ? j : n - 1 - j;
                int v = d < 2 ? board[i][k] : board[k][i];
                if (v == 0) continue;
                if (canMerge && deque.peekLast() == v) {
                    deque.addLast(deque.pollLast() + v);
                    canMerge = false;
                } else {
                    deque.addLast(v);
                    canMerge = true;
                }
            }
            for (int j = 0; j < n; j++) {
                int k = d % 2 == 0 ? j : n - 1 - j;
                int v = deque.isEmpty() ? 0 : deque.pollFirst();
                if (d < 2) board[i][k] = v;
                else board[k][i] = v;
            }
        }
    }

    private static int[][] copyOf(int[][] src) {
        int[][] dst = new int[n][n];
        for (int i = 0; i < n; i++) {
            System.arraycopy(src[i], 0, dst[i], 0, n);
        }
        return dst;
    }
}
