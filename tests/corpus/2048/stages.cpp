// board 4 / 2 2 4 8 / 0 4 0 4 / 2 0 2 4 / 8 2 2 2 in 3 moves
#include <algorithm>
#include <cstdio>
#include <cstring>

int n, best, board[20][20];

void turn() {
    int turned[20][20] = {};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) turned[c][n - 1 - r] = board[r][c];
    memcpy(board, turned, sizeof board);
}

void slide() {
    for (int r = 0; r < n; r++)
        for (int c = 0, to = 0; c < n; c++)
            if (board[r][c]) std::swap(board[r][c], board[r][to++]);
}

void merge() {
    for (int r = 0; r < n; r++)
        for (int c = 1; c < n; c++)
            if (board[r][c] == board[r][c - 1]) {
                board[r][c - 1] *= 2;
                board[r][c] = 0; // with "= 0" as "*= 1" expect wrong-step function=merge
            }
}

void move() {
    slide();
    merge();
    slide(); // with "slide();" as "" expect wrong-step function=move
}

void search(int depth) {
    for (int r = 0; r < n; r++) best = std::max(best, *std::max_element(board[r], board[r] + n));
    if (depth == 3) return;
    for (int way = 0; way < 4; way++) {
        int saved[20][20];
        memcpy(saved, board, sizeof board);
        move();
        search(depth + 1);
        memcpy(board, saved, sizeof board);
        turn();
    }
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    search(0);
    printf("%d\n", best);
}
