# board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0


def squeeze(lane):
    tiles, out = [tile for tile in lane if tile], []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:  # with "if" as "while" expect wrong-step function=squeeze
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (n - len(out))


def move(grid, way):
    for i in range(n):
        cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
        for (r, c), tile in zip(cells, squeeze([grid[r][c] for r, c in cells])):
            grid[r][c] = tile


def search(depth):
    global best, start
    best = max(best, max(map(max, start)))
    if depth == 3:  # with "3" as "4" expect extra-step
        return
    saved = [row[:] for row in start]
    for way in range(4):
        move(start, way)
        search(depth + 1)
        start = [row[:] for row in saved]  # with "row[:]" as "row" expect not-restored; with "start =" as "_ =" expect not-restored variable=start


search(0)
print(best)
