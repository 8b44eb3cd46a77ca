# The first move changes nothing, so the copy for the second shows no change either.
# board 3 / 2 4 8 / 4 8 0 / 0 2 0 in 2 moves
n = int(input())
best = 0


def search(board, depth):
    global best
    best = max(best, max(map(max, board)))
    if depth == 2:
        return
    for way in range(4):
        now = [row[:] for row in board]
        for i in range(n):
            cells = [(j, i) if way < 2 else (i, j) for j in range(n)][:: -1 if way % 2 else 1]
            tiles = [now[r][c] for r, c in cells if now[r][c]]
            for r, c in cells:
                tile = tiles.pop(0) if tiles else 0
                if tiles[:1] == [tile]:
                    tile += tiles.pop(0)
                now[r][c] = tile  # with "= tile" as "= tile << way % 2" expect wrong-step
        search(now, depth + 1)


search([list(map(int, input().split())) for _ in range(n)], 0)
print(best)
