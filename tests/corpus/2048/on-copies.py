# board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0


def squeeze(lane):
    tiles, out = [tile for tile in lane if tile], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:  # with "if" as "while" expect wrong-step function=squeeze; with "tiles and " as "" expect crash
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (n - len(out))


def move(grid, way):
    for i in range(n):
        cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
        for (r, c), tile in zip(cells, squeeze([grid[r][c] for r, c in cells])):
            grid[r][c] = tile


def search(grid, depth):
    global best
    best = max(best, max(map(max, grid)))  # with "max(map(max, grid))" as "max(grid[0]) // 2" expect wrong-score variable=best
    if depth == 3:  # with "3" as "2" expect missed-step function=search
        return
    for way in range(4):  # with "4" as "1" expect missed-step
        child = [row[:] for row in grid]  # with "row[:]" as "row" expect not-restored
        move(child, way)
        search(child, depth + 1)


search(start, 0)
print(best)  # with "best" as "best - 1" expect wrong-score alone
