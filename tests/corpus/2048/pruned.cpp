// board 3 / 8 2 2 / 2 2 4 / 4 4 4
// BOJ 12100
#include <cstdio>
#include <cstring>
#include <algorithm>

const int LIMIT = 5;
int sz, best, cap;

int slide(int from[][21], int to[][21], int dir) {
    int hi = 0;
    for (int i = 0; i < sz; i++) {
        int buf[21] = { 0, }, w = 0;
        for (int j = 0; j < sz; j++) {
            int k = (dir & 1) ? sz - 1 - j : j;
            int v = (dir & 2) ? from[k][i] : from[i][k];
            if (v == 0) continue;
            if (buf[w] == 0) buf[w] = v;
            else if (buf[w] == v) buf[w++] *= 2;
            else buf[++w] = v;
        }
        for (int j = 0; j < sz; j++) {
            int k = (dir & 1) ? sz - 1 - j : j;
            if (dir & 2) to[k][i] = buf[j];
            else to[i][k] = buf[j];
            hi = std::max(hi, buf[j]);
        }
    }
    return hi;
}

void search(int now[][21], int hi, int used) {
    best = std::max(best, hi);
    if (used == LIMIT || best == cap) return;
    if ((hi << (LIMIT - used)) <= best) return;  // 가지치기
    for (int dir = 0; dir < 4; dir++) {
        int nxt[21][21] = { 0, };
        int h = slide(now, nxt, dir);
        if (memcmp(now, nxt, sizeof(nxt)) == 0) continue;
        search(nxt, h, used + 1);
    }
}

int main() {
    int first[21][21] = { 0, };
    int hi = 0, sum = 0;
    scanf("%d", &sz);
    for (int i = 0; i < sz; i++) {
        for (int j = 0; j < sz; j++) {
            scanf("%d", &first[i][j]);
            hi = std::max(hi, first[i][j]);
            sum += first[i][j];
        }
    }
    cap = 1;
    while (cap * 2 <= sum) cap *= 2;
    search(first, hi, 0);
    printf("%d", best);
}
