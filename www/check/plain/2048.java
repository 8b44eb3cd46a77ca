import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int MOVES = 5;
    static int n, best;

    static int[][] slide(int[][] board) {
        int[][] moved = new int[n][n];
        for (int r = 0; r < n; r++) {
            int end = 0;
            for (int tile : board[r]) {
                if (tile == 0) continue;
                if (moved[r][end] == tile) moved[r][end++] *= 2;
                else if (moved[r][end] == 0) moved[r][end] = tile;
                else moved[r][++end] = tile;
            }
        }
        return moved;
    }

    static int[][] turn(int[][] board) {
        int[][] turned = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) turned[c][n - 1 - r] = board[r][c];
        return turned;
    }

    static void search(int[][] board, int left) {
        int largest = 0;
        for (int[] row : board)
            for (int tile : row) largest = Math.max(largest, tile);
        best = Math.max(best, largest);
        if (left == 0 || (MOVES > 5 && largest << left <= best)) return;
        for (int side = 0; side < 4; side++) {
            int[][] moved = slide(board);
            if (MOVES <= 5 || !Arrays.deepEquals(moved, board)) search(moved, left - 1);
            board = turn(board);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[n][n];
        for (int[] row : board) {
            StringTokenizer tiles = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) row[c] = Integer.parseInt(tiles.nextToken());
        }
        search(board, MOVES);
        System.out.println(best);
    }
}
