#include <stdio.h>

typedef struct { int fish[16], facing[16]; } Sea;
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

/* The next cell in a direction, or -1 at the wall. */
int ahead(int cell, int d) {
    int r = cell / 4 + DR[d], c = cell % 4 + DC[d];
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
}

int hunt(Sea sea, int shark) {
    int eaten = sea.fish[shark], heading = sea.facing[shark], best = 0;
    sea.fish[shark] = 0;
    for (int number = 1; number <= 16; number++) {
        int from = 0;
        while (from < 16 && sea.fish[from] != number) from++;
        if (from == 16) continue;
        int d = sea.facing[from];
        while (ahead(from, d) < 0 || ahead(from, d) == shark) d = (d + 1) % 8;
        int to = ahead(from, d);
        sea.fish[from] = sea.fish[to];
        sea.facing[from] = sea.facing[to];
        sea.fish[to] = number;
        sea.facing[to] = d;
    }
    for (int cell = ahead(shark, heading); cell >= 0; cell = ahead(cell, heading)) {
        int sum = sea.fish[cell] ? hunt(sea, cell) : 0;
        if (sum > best) best = sum;
    }
    return eaten + best;
}

int main(void) {
    Sea sea;
    for (int cell = 0; cell < 16; cell++) {
        scanf("%d %d", &sea.fish[cell], &sea.facing[cell]);
        sea.facing[cell]--;
    }
    printf("%d\n", hunt(sea, 0));
    return 0;
}
