// With no fish left it returns before recording the score, so a hunt that eats all 16 is not counted in full.
// board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
#include<iostream>
#include<algorithm>
#include<string.h>
using namespace std;

struct info { int n, d; };
info sea[6][6]; // 테두리는 벽(-2), 상어는 -1
int mr[9] = { 0,-1,-1,0,1,1,1,0,-1 };
int mc[9] = { 0,0,-1,-1,-1,0,1,1,1 };
int result = 0;

void fish_go() {
	for (int k = 1; k <= 16; k++) {
		bool done = false;
		for (int r = 1; r <= 4 && !done; r++) {
			for (int c = 1; c <= 4 && !done; c++) {
				if (sea[r][c].n != k) continue;
				int d = sea[r][c].d;
				while (sea[r + mr[d]][c + mc[d]].n < 0) d = d % 8 + 1;
				sea[r][c].d = d;
				swap(sea[r][c], sea[r + mr[d]][c + mc[d]]);
				done = true;
			}
		}
	}
}

void shark_go(int r, int c, int point, int remain) {
	if (remain == 0) return; // expect wrong-score variable=result
	result = max(result, point);

	fish_go();

	info save[6][6];
	memcpy(save, sea, sizeof(sea));
	int d = sea[r][c].d;
	int nr = r + mr[d], nc = c + mc[d];
	while (sea[nr][nc].n != -2) {
		int k = sea[nr][nc].n;
		if (k > 0) {
			sea[r][c] = { 0,0 };
			sea[nr][nc].n = -1;
			shark_go(nr, nc, point + k, remain - 1);
			memcpy(sea, save, sizeof(sea));
		}
		nr += mr[d]; nc += mc[d];
	}
}

int main() {
	for (int r = 0; r < 6; r++)
		for (int c = 0; c < 6; c++) sea[r][c].n = -2;
	for (int r = 1; r <= 4; r++)
		for (int c = 1; c <= 4; c++) cin >> sea[r][c].n >> sea[r][c].d;

	int k = sea[1][1].n;
	sea[1][1].n = -1;
	shark_go(1, 1, k, 15);
	cout << result << endl;
	return 0;
}
