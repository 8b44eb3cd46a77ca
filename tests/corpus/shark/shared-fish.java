// fishes.clone() shares the Fish objects, so one branch's places, directions and deaths leak into the next.
// board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
import java.io.*;
import java.util.*;

public class Main {

    static class Fish {
        int x, y, dir;
        boolean alive;

        Fish(int x, int y, int dir, boolean alive) {
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.alive = alive;
        }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] arr = new int[4][4];
        Fish[] fishes = new Fish[17];

        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < 4; j++) {
                int id = Integer.parseInt(st.nextToken());
                int dir = Integer.parseInt(st.nextToken()) - 1;
                arr[i][j] = id;
                fishes[id] = new Fish(i, j, dir, true);
            }
        }

        int id = arr[0][0];
        fishes[id].alive = false;
        arr[0][0] = -1; // 상어
        dfs(arr, fishes, 0, 0, fishes[id].dir, id);
        System.out.println(maxSum);
    }

    static void dfs(int[][] arr, Fish[] fishes, int sx, int sy, int sd, int sum) {
        if (maxSum < sum) maxSum = sum;

        moveFishes(arr, fishes);

        for (int dist = 1; dist < 4; dist++) {
            int nx = sx + dx[sd] * dist;
            int ny = sy + dy[sd] * dist;
            if (nx < 0 || nx >= 4 || ny < 0 || ny >= 4 || arr[nx][ny] <= 0) continue;

            int[][] nextArr = new int[4][];
            for (int i = 0; i < 4; i++) nextArr[i] = arr[i].clone();
            Fish[] nextFishes = fishes.clone(); // expect not-restored variable=fishes

            int id = nextArr[nx][ny];
            nextFishes[id].alive = false;
            nextArr[sx][sy] = 0;
            nextArr[nx][ny] = -1;
            dfs(nextArr, nextFishes, nx, ny, nextFishes[id].dir, sum + id);
        }
    }

    static void moveFishes(int[][] arr, Fish[] fishes) {
        for (int id = 1; id <= 16; id++) {
            Fish f = fishes[id];
            if (!f.alive) continue;

            for (int i = 0; i < 8; i++) {
                int nd = (f.dir + i) % 8;
                int nx = f.x + dx[nd];
                int ny = f.y + dy[nd];
                if (nx < 0 || nx >= 4 || ny < 0 || ny >= 4 || arr[nx][ny] == -1) continue;

                int other = arr[nx][ny];
                if (other != 0) {
                    fishes[other].x = f.x;
                    fishes[other].y = f.y;
                }
                arr[f.x][f.y] = other;
                arr[nx][ny] = id;
                f.x = nx;
                f.y = ny;
                f.dir = nd;
                break;
            }
        }
    }
}
