// The score is recorded only when the shark's ray leaves the board, so a hunt that ends facing three empty cells is lost.
// board 2 6 5 2 10 6 15 1 / 1 4 9 7 7 4 11 5 / 6 5 16 3 12 6 4 6 / 14 5 8 6 13 3 3 5
#include <cstdio>

struct FISH {
    int y, x, dir;
};

const int dy[8] = { -1, -1, 0, +1, +1, +1, 0, -1 };
const int dx[8] = { 0, -1, -1, -1, 0, +1, +1, +1 };

int ret;

void run(int tank[4][4], FISH list[16], int sy, int sx, int sum)
{
    int t[4][4];
    FISH f[16];
    for (int i = 0; i < 16; ++i) {
        t[i / 4][i % 4] = tank[i / 4][i % 4];
        f[i] = list[i];
    }

    // eat
    int id = t[sy][sx];
    int sd = f[id].dir;
    f[id].y = f[id].x = -1;
    t[sy][sx] = -1;
    sum += id + 1;

    // fish
    for (int i = 0; i < 16; ++i) {
        if (f[i].y == -1) continue;
        int cy = f[i].y, cx = f[i].x;
        int ny = cy + dy[f[i].dir], nx = cx + dx[f[i].dir];
        while (ny < 0 || ny > 3 || nx < 0 || nx > 3 || (ny == sy && nx == sx)) {
            f[i].dir = (f[i].dir + 1) & 7;
            ny = cy + dy[f[i].dir];
            nx = cx + dx[f[i].dir];
        }
        int o = t[ny][nx];
        if (o != -1) {
            f[o].y = cy;
            f[o].x = cx;
        }
        f[i].y = ny;
        f[i].x = nx;
        t[ny][nx] = i;
        t[cy][cx] = o;
    }

    // shark
    for (int step = 1; step <= 3; ++step) {
        int ny = sy + dy[sd] * step;
        int nx = sx + dx[sd] * step;
        if (ny < 0 || ny > 3 || nx < 0 || nx > 3) {
            if (ret < sum) ret = sum; // expect wrong-score variable=ret
            break;
        }
        if (t[ny][nx] != -1) run(t, f, ny, nx, sum);
    }
}

int main()
{
    int tank[4][4];
    FISH list[16];
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x) {
            int a, b;
            scanf("%d %d", &a, &b);
            --a, --b;
            tank[y][x] = a;
            list[a] = { y, x, b };
        }
    }
    run(tank, list, 0, 0, 0);
    printf("%d\n", ret);
    return 0;
}
