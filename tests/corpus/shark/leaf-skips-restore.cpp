// The return at a leaf skips the restore, so the next branch starts from the leaf's sea.
// board 16 7 1 4 4 3 12 8 / 14 7 7 6 3 4 10 2 / 5 2 15 2 8 3 6 4 / 11 8 2 4 13 5 9 4
#include <iostream>
#include <cstring>
#include <vector>
using namespace std;

int num[4][4], dir[4][4];
int ans;
const int di[9] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
const int dj[9] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };

bool oob(int i, int j) {
	return i < 0 || j < 0 || i >= 4 || j >= 4;
}

void moveOne(int k, int si, int sj) {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 4; j++) {
			if (num[i][j] != k) continue;
			while (true) {
				int ni = i + di[dir[i][j]];
				int nj = j + dj[dir[i][j]];
				if (!oob(ni, nj) && !(ni == si && nj == sj)) {
					swap(num[i][j], num[ni][nj]);
					swap(dir[i][j], dir[ni][nj]);
					return;
				}
				if (++dir[i][j] == 9) dir[i][j] = 1;
			}
		}
	}
}

void solve(int si, int sj, int sum) {
	int cnum[4][4], cdir[4][4];
	memcpy(cnum, num, sizeof(num));
	memcpy(cdir, dir, sizeof(dir));

	sum += num[si][sj];
	int sd = dir[si][sj];
	num[si][sj] = 0;

	for (int k = 1; k <= 16; k++) moveOne(k, si, sj);

	// 갈 수 있는 칸
	vector<pair<int, int>> cand;
	for (int s = 1; s <= 3; s++) {
		int ni = si + di[sd] * s, nj = sj + dj[sd] * s;
		if (!oob(ni, nj) && num[ni][nj]) cand.push_back({ ni, nj });
	}

	if (cand.empty()) {
		if (sum > ans) ans = sum;
		return; // expect not-restored
	}

	for (auto p : cand) solve(p.first, p.second, sum);

	memcpy(num, cnum, sizeof(num));
	memcpy(dir, cdir, sizeof(dir));
}

int main() {
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			cin >> num[i][j] >> dir[i][j];
	solve(0, 0, 0);
	cout << ans;
}
