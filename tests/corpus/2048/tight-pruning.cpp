// The pruning bound doubles 4 - cnt times instead of 5 - cnt, so lines that could still win are cut, and no fifth move is made.
// board 3 / 16 2 8 / 16 2 8 / 4 4 8
#include <stdio.h>

int n, ret;

struct BOARD {
	int m[20][20];

	void rotate() {
		int t[20][20];
		for (int y = 0; y < n; ++y)
			for (int x = 0; x < n; ++x)
				t[y][x] = m[n - x - 1][y];
		for (int y = 0; y < n; ++y)
			for (int x = 0; x < n; ++x)
				m[y][x] = t[y][x];
	}

	int top() {
		int r = 0;
		for (int y = 0; y < n; ++y)
			for (int x = 0; x < n; ++x)
				if (r < m[y][x]) r = m[y][x];
		return r;
	}

	void drop() {
		for (int x = 0; x < n; ++x) {
			int p = n - 1, hold = 0;
			for (int y = n - 1; y >= 0; --y) {
				int v = m[y][x];
				if (!v) continue;
				m[y][x] = 0;
				if (!hold) hold = v;
				else if (hold == v) { m[p--][x] = v << 1; hold = 0; }
				else { m[p--][x] = hold; hold = v; }
			}
			if (hold) m[p][x] = hold;
		}
	}
};

void dfs(BOARD cur, int cnt) {
	int big = cur.top();
	if (ret < big) ret = big;
	if (cnt == 5) return;
	if ((big << (4 - cnt)) <= ret) return; // expect missed-step

	for (int d = 0; d < 4; ++d) {
		BOARD nxt = cur;
		nxt.drop();
		dfs(nxt, cnt + 1);
		cur.rotate();
	}
}

int main() {
	BOARD s = {};
	scanf("%d", &n);
	for (int y = 0; y < n; ++y)
		for (int x = 0; x < n; ++x)
			scanf("%d", &s.m[y][x]);
	dfs(s, 0);
	printf("%d\n", ret);
	return 0;
}
