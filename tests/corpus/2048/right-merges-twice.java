// Moving right only, the merged value stays in block, so the new tile can merge again in the same move.
// board 3 / 0 4 4 / 0 0 0 / 2 4 2
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int N, answer;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		int[][] map = new int[N][N];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		}
		game(map, 0);
		System.out.println(answer);
	}

	static void game(int[][] map, int count) {
		if (count == 5) {
			for (int i = 0; i < N; i++)
				for (int j = 0; j < N; j++)
					answer = Math.max(answer, map[i][j]);
			return;
		}
		for (int dir = 0; dir < 4; dir++) {
			int[][] copy = new int[N][];
			for (int i = 0; i < N; i++)
				copy[i] = map[i].clone();
			move(copy, dir);
			game(copy, count + 1);
		}
	}

	static void move(int[][] map, int dir) {
		switch (dir) {
		case 0: // 상
			for (int c = 0; c < N; c++) {
				int idx = 0, block = 0;
				for (int r = 0; r < N; r++) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (block == v) {
						map[idx - 1][c] = v * 2;
						block = 0;
					} else {
						map[idx++][c] = v;
						block = v;
					}
				}
			}
			break;
		case 1: // 하
			for (int c = 0; c < N; c++) {
				int idx = N - 1, block = 0;
				for (int r = N - 1; r >= 0; r--) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (block == v) {
						map[idx + 1][c] = v * 2;
						block = 0;
					} else {
						map[idx--][c] = v;
						block = v;
					}
				}
			}
			break;
		case 2: // 좌
			for (int r = 0; r < N; r++) {
				int idx = 0, block = 0;
				for (int c = 0; c < N; c++) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (block == v) {
						map[r][idx - 1] = v * 2;
						block = 0;
					} else {
						map[r][idx++] = v;
						block = v;
					}
				}
			}
			break;
		case 3: // 우
			for (int r = 0; r < N; r++) {
				int idx = N - 1, block = 0;
				for (int c = N - 1; c >= 0; c--) {
					int v = map[r][c];
					if (v == 0) continue;
					map[r][c] = 0;
					if (block == v) {
						map[r][idx + 1] = v * 2;
						block = v * 2; // expect wrong-step function=move step=right
					} else {
						map[r][idx--] = v;
						block = v;
					}
				}
			}
			break;
		}
	}
}
