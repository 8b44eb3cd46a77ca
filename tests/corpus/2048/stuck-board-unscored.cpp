// Moves that change nothing are skipped and the best is read only at depth 5, so a stuck board with N > 1 prints 0.
// board 2 / 2 4 / 8 16
#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i <= (b); i++)
using namespace std;

int n, mx;
int a[6][22][22];
int dx[] = {-1, 1, 0, 0};
int dy[] = {0, 0, -1, 1};

bool in(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= n; }

bool shift(int k, int d) {
  bool used[22][22] = {};
  bool ch = false;
  rep(p, 1, n) rep(q, 1, n) {
    int x = d == 1 ? n + 1 - p : p;
    int y = d == 3 ? n + 1 - q : q;
    if (!a[k][x][y]) continue;
    while (in(x + dx[d], y + dy[d])) {
      int nx = x + dx[d], ny = y + dy[d];
      if (a[k][nx][ny] == 0) {
        swap(a[k][nx][ny], a[k][x][y]);
        x = nx, y = ny;
        ch = true;
        continue;
      }
      if (a[k][nx][ny] == a[k][x][y] && !used[nx][ny]) {
        a[k][nx][ny] *= 2;
        a[k][x][y] = 0;
        used[nx][ny] = ch = true;
      }
      break;
    }
  }
  return ch;
}

void f(int k) { // expect nothing|wrong-score
  if (k == 5) {
    rep(i, 1, n) rep(j, 1, n) mx = max(mx, a[k][i][j]);
    return;
  }
  rep(d, 0, 3) {
    memcpy(a[k + 1], a[k], sizeof(a[k]));
    if (shift(k + 1, d)) f(k + 1);
  }
}

int main() {
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n;
  rep(i, 1, n) rep(j, 1, n) cin >> a[0][i][j];
  if (n == 1) {
    cout << a[0][1][1];
    return 0;
  }
  f(0);
  cout << mx;
}
