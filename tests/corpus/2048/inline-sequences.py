# board 3 / 8 2 2 / 2 2 4 / 4 4 4 in 3 moves
from itertools import product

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


def play(ways):
    grid = [row[:] for row in start]
    for way in ways:
        for i in range(n):
            cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
            for (r, c), tile in zip(cells, squeeze([grid[r][c] for r, c in cells])):
                grid[r][c] = tile
    return grid


for ways in product(range(4), repeat=3):
    best = max(best, max(map(max, play(ways))))
print(best)
