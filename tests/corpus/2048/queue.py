# board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
from collections import deque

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


queue = deque([(start, 0)])
while queue:
    grid, depth = queue.popleft()
    best = max(best, max(map(max, grid)))
    for way in range(4 if depth < 3 else 0):  # with "3" as "4" expect extra-step; with "3" as "2" expect missed-step
        child = [row[:] for row in grid]  # with "row[:]" as "row" expect not-restored
        move(child, way)
        queue.append((child, depth + 1))
print(best)
