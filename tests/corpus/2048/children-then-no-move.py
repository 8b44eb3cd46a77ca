# It makes its four children before it searches them, and has a branch that makes no move.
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


def moved(grid, way):
    child = [row[:] for row in grid]
    move(child, way)
    return child


def search(grid, depth):
    if depth == 3:
        return max(map(max, grid))
    children = [moved(grid, way) for way in range(4)] + [grid]
    return max(search(child, depth + 1) for child in children)


print(search(start, 0))
