#include <stdio.h>
#include <string.h>

enum { MOVES = 5 };
typedef struct { int tiles[20][20]; } Board;
int n, best;

Board slide(Board board) {
    Board moved = {{{0}}};
    for (int r = 0; r < n; r++) {
        int *row = moved.tiles[r], end = 0;
        for (int c = 0; c < n; c++) {
            int tile = board.tiles[r][c];
            if (tile == 0) continue;
            if (row[end] == tile) row[end++] *= 2;
            else if (row[end] == 0) row[end] = tile;
            else row[++end] = tile;
        }
    }
    return moved;
}

Board turn(Board board) {
    Board turned = {{{0}}};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) turned.tiles[c][n - 1 - r] = board.tiles[r][c];
    return turned;
}

void search(Board board, int left) {
    int largest = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board.tiles[r][c] > largest) largest = board.tiles[r][c];
    if (largest > best) best = largest;
    if (left == 0 || (MOVES > 5 && largest << left <= best)) return;
    for (int side = 0; side < 4; side++) {
        Board moved = slide(board);
        if (MOVES <= 5 || memcmp(&moved, &board, sizeof board)) search(moved, left - 1);
        board = turn(board);
    }
}

int main(void) {
    Board board = {{{0}}};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board.tiles[r][c]);
    search(board, MOVES);
    printf("%d\n", best);
    return 0;
}
