// board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
package algo.simulation;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.StringTokenizer;

/**
 * 19236 청소년 상어
 * 시뮬레이션 + 백트래킹
 */
public class Main {

    private static final int EMPTY = 0;
    private static final int SHARK = -1;
    private static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};

    private static class Ocean {
        final int[][][] grid = new int[4][4][2];
        int row, col, eaten;

        Ocean afterEating(int r, int c) {
            Ocean next = new Ocean();
            for (int i = 0; i < 4; i++) {
                for (int j = 0; j < 4; j++) {
                    if (grid[i][j][0] != SHARK) {
                        next.grid[i][j] = grid[i][j].clone();
                    }
                }
            }
            next.row = r;
            next.col = c;
            next.eaten = eaten + grid[r][c][0];
            next.grid[r][c][0] = SHARK;
            return next;
        }

        void moveFish() {
            nextFish:
            for (int number = 1; number <= 16; number++) {
                for (int r = 0; r < 4; r++) {
                    for (int c = 0; c < 4; c++) {
                        int[] fish = grid[r][c];
                        if (fish[0] != number) {
                            continue;
                        }
                        while (!isOpen(r + DR[fish[1]], c + DC[fish[1]])) {
                            fish[1] = (fish[1] + 1) % 8;
                        }
                        int nr = r + DR[fish[1]];
                        int nc = c + DC[fish[1]];
                        grid[r][c] = grid[nr][nc];
                        grid[nr][nc] = fish;
                        continue nextFish;
                    }
                }
            }
        }

        boolean isOpen(int r, int c) {
            return 0 <= r && r < 4 && 0 <= c && c < 4 && grid[r][c][0] != SHARK;
        }
    }

    private int search(Ocean ocean) {
        ocean.moveFish();
        int best = ocean.eaten;
        int dir = ocean.grid[ocean.row][ocean.col][1];
        int r = ocean.row + DR[dir];
        int c = ocean.col + DC[dir];
        for (; ocean.isOpen(r, c); r += DR[dir], c += DC[dir]) {
            if (ocean.grid[r][c][0] != EMPTY) {
                best = Math.max(best, search(ocean.afterEating(r, c)));
            }
        }
        return best;
    }

    private void solution() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        Ocean ocean = new Ocean();
        for (int r = 0; r < 4; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < 4; c++) {
                ocean.grid[r][c][0] = Integer.parseInt(st.nextToken());
                ocean.grid[r][c][1] = Integer.parseInt(st.nextToken()) - 1;
            }
        }
        bw.write(search(ocean.afterEating(0, 0)) + "\n");
        bw.flush();
    }

    public static void main(String[] args) throws IOException {
        new Main().solution();
    }
}
