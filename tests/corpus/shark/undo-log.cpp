// board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
#include <iostream>
#include <stack>
using namespace std;

struct Log { int id, from, to, dir; };

int cell[4][4];
int pos[17], head[17];
bool dead[17];
int vr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int vc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
stack<Log> hist;

void exchange_cells(int p, int q) {
    int &a = cell[p / 4][p % 4], &b = cell[q / 4][q % 4];
    swap(a, b);
    if (a) pos[a] = p;
    if (b) pos[b] = q;
}

int forward_all(int shark) {
    int cnt = 0;
    for (int id = 1; id <= 16; id++) {
        if (dead[id]) continue;
        for (int k = 0; k < 8; k++) {
            int d = (head[id] + k) % 8;
            int r = pos[id] / 4 + vr[d], c = pos[id] % 4 + vc[d];
            if (r < 0 || r > 3 || c < 0 || c > 3 || r * 4 + c == shark) continue;
            hist.push({id, pos[id], r * 4 + c, head[id]});
            head[id] = d;
            exchange_cells(pos[id], r * 4 + c);
            cnt++;
            break;
        }
    }
    return cnt;
}

// 기록을 거꾸로 되감는다
void rewind_all(int cnt) {
    while (cnt--) {
        Log l = hist.top();
        hist.pop();
        exchange_cells(l.from, l.to);
        head[l.id] = l.dir;
    }
}

int bite(int r, int c) {
    int id = cell[r][c];
    dead[id] = true;
    cell[r][c] = 0;
    int cnt = forward_all(r * 4 + c);

    int more = 0;
    for (int k = 1; k < 4; k++) {
        int nr = r + vr[head[id]] * k, nc = c + vc[head[id]] * k;
        if (nr < 0 || nr > 3 || nc < 0 || nc > 3) break;
        if (cell[nr][nc]) more = max(more, bite(nr, nc));
    }

    rewind_all(cnt);
    cell[r][c] = id;
    dead[id] = false;
    return id + more;
}

int main() {
    for (int p = 0; p < 16; p++) {
        int a, b;
        cin >> a >> b;
        cell[p / 4][p % 4] = a;
        pos[a] = p;
        head[a] = b - 1;
    }
    cout << bite(0, 0) << '\n';
    return 0;
}
