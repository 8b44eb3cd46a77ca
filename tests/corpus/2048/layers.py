# A board for each depth. A layer that already holds the next board shows no change.
# board 3 / 8 0 2 / 2 4 8 / 0 8 0
n = int(input())
layers = [[list(map(int, input().split())) for _ in range(n)]] + [[[0] * n for _ in range(n)] for _ in range(7)]
best = 0


def search(depth):
    global best
    if depth == 5:  # with "5" as "7" expect extra-step|nothing
        best = max(best, max(map(max, layers[depth])))
        return
    for way in range(4):
        for i in range(n):
            cells = [(j, i) if way < 2 else (i, j) for j in range(n)][:: -1 if way % 2 else 1]
            tiles = [layers[depth][r][c] for r, c in cells if layers[depth][r][c]]
            for r, c in cells:
                tile = tiles.pop(0) if tiles else 0
                layers[depth + 1][r][c] = tile + tiles.pop(0) if tiles[:1] == [tile] else tile
        search(depth + 1)


search(0)
print(best)
