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


def search(grid, depth):
    global best
    best = max(best, max(map(max, grid)))
    for _ in range(4 if depth < 3 else 0):
        grid = [list(row) for row in zip(*grid[::-1])]
        search([squeeze(row) for row in grid], depth + 1)


search(start, 0)
print(best)
