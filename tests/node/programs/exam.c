// 2048 with no moves, in exam form.
#include <stdio.h>

int best = 0;

void look(int n) {
    for (int cell = 0; cell < n * n; cell++) {
        int tile;
        scanf("%d", &tile);
        if (tile > best) best = tile;
    }
}

int main(void) {
    int cases, n;
    scanf("%d", &cases);
    for (int number = 1; number <= cases; number++) {
        best = 0;
        scanf("%d", &n);
        look(n);
        printf("#%d %d\n", number, best);
    }
    return 0;
}
