# board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
def move(grid, way):
    n = len(grid)
    moved = [[0] * n for _ in grid]
    for i in range(n):
        cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
        filled, open_tile = 0, 0
        for tile in [grid[r][c] for r, c in cells if grid[r][c]]:
            r, c = cells[filled - (tile == open_tile)]
            moved[r][c] += tile
            filled += tile != open_tile
            open_tile = 0 if tile == open_tile else tile  # with "0 if" as "2 * tile if" expect wrong-step function=move
    return moved


def search(grid, way, depth):
    if depth == 3:
        return max(map(max, grid))
    moved, best = move(grid, way), 0
    for next_way in range(4):
        best = max(best, search(moved, next_way, depth + 1))
    return best


start = [list(map(int, input().split())) for _ in range(int(input()))]
print(max(search(start, way, 0) for way in range(4)))
