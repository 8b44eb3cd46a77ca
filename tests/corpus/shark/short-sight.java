// The shark looks only two cells ahead instead of three.
// board 12 7 3 6 4 3 8 8 / 15 5 5 6 10 2 1 3 / 9 3 13 5 14 3 7 6 / 11 5 16 1 6 4 2 4
import java.util.Scanner;

class Fish {
	int no;
	int d;

	public Fish(int no, int d) {
		super();
		this.no = no;
		this.d = d;
	}
}

public class Main {
	static final int SIZE = 4;
	static int[][] deltas = { {}, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 } };
	static int res;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Fish[][] map = new Fish[SIZE][SIZE];
		for (int r = 0; r < SIZE; r++) {
			for (int c = 0; c < SIZE; c++) {
				map[r][c] = new Fish(sc.nextInt(), sc.nextInt());
			}
		}
		eat(map, 0, 0, 0);
		System.out.println(res);
		sc.close();
	} // end of main

	private static void eat(Fish[][] prev, int sr, int sc, int score) {
		Fish[][] map = new Fish[SIZE][SIZE];
		for (int r = 0; r < SIZE; r++) {
			for (int c = 0; c < SIZE; c++) {
				if (prev[r][c] != null) map[r][c] = new Fish(prev[r][c].no, prev[r][c].d);
			}
		}

		Fish food = map[sr][sc];
		map[sr][sc] = null;
		score += food.no;
		res = Math.max(res, score);

		// 번호 순서대로 이동
		for (int no = 1; no <= 16; no++) {
			swim(map, no, sr, sc);
		}

		for (int k = 1; k < SIZE - 1; k++) { // expect missed-step function=eat
			int nr = sr + deltas[food.d][0] * k;
			int nc = sc + deltas[food.d][1] * k;
			if (isIn(nr, nc) && map[nr][nc] != null) {
				eat(map, nr, nc, score);
			}
		}
	}

	private static void swim(Fish[][] map, int no, int sr, int sc) {
		for (int r = 0; r < SIZE; r++) {
			for (int c = 0; c < SIZE; c++) {
				Fish cur = map[r][c];
				if (cur == null || cur.no != no) continue;
				while (true) {
					int nr = r + deltas[cur.d][0];
					int nc = c + deltas[cur.d][1];
					if (isIn(nr, nc) && (nr != sr || nc != sc)) {
						map[r][c] = map[nr][nc];
						map[nr][nc] = cur;
						return;
					}
					cur.d = cur.d == 8 ? 1 : cur.d + 1;
				}
			}
		}
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && r < SIZE && c >= 0 && c < SIZE;
	}
}
