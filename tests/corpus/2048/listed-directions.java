// The recursion only lists directions. They are played at its end, on a board that is reset first.
// board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
import java.util.Scanner;

public class Main {
    static int n, best;
    static int[] ways = new int[3];
    static int[][] start, board;

    static void move(int way) {
        for (int lane = 0; lane < n; lane++) {
            int[] out = new int[n];
            for (int k = 0, to = 0; k < n; k++) {
                int at = way % 2 == 0 ? k : n - 1 - k;
                int tile = way < 2 ? board[lane][at] : board[at][lane];
                if (tile == 0) continue;
                if (out[to] == tile) out[to++] *= 2; // with "to++" as "to" expect wrong-step function=move
                else out[out[to] == 0 ? to : ++to] = tile;
            }
            for (int k = 0; k < n; k++) {
                int at = way % 2 == 0 ? k : n - 1 - k;
                if (way < 2) board[lane][at] = out[k];
                else board[at][lane] = out[k];
            }
        }
    }

    static void choose(int depth) {
        if (depth == ways.length) {
            for (int r = 0; r < n; r++) board[r] = start[r].clone(); // with ".clone()" as "" expect not-restored
            for (int way : ways) move(way);
            for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
            return;
        }
        for (ways[depth] = 0; ways[depth] < 4; ways[depth]++) choose(depth + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        start = new int[n][n];
        for (int cell = 0; cell < n * n; cell++) start[cell / n][cell % n] = in.nextInt();
        board = start.clone();
        choose(0);
        System.out.println(best);
    }
}
