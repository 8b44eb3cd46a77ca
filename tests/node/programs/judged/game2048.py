# Right solutions of 2048 in the shapes that learners write. The tests call one, and plant a bug.
from collections import deque
from itertools import product

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
board = [row[:] for row in start]
best = 0


def copy(grid):
    return [row[:] for row in grid]


def squeeze(lane):
    tiles = [tile for tile in lane if tile]
    out = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        out.append(tile)
    return out + [0] * (n - len(out))


def move(grid, way):
    for i in range(n):
        cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
        for (r, c), tile in zip(cells, squeeze([grid[r][c] for r, c in cells])):
            grid[r][c] = tile


def on_copies(grid, depth):
    global best
    best = max(best, max(map(max, grid)))
    if depth == LIMIT:
        return
    for way in range(4):
        child = copy(grid)
        move(child, way)
        on_copies(child, depth + 1)


def on_a_global(depth):
    global best, board
    best = max(best, max(map(max, board)))
    if depth == LIMIT:
        return
    saved = copy(board)
    for way in range(4):
        move(board, way)
        on_a_global(depth + 1)
        board = copy(saved)


def by_turning(grid, depth):
    global best
    best = max(best, max(map(max, grid)))
    for _ in range(4 if depth < LIMIT else 0):
        grid = [list(row) for row in zip(*grid[::-1])]
        by_turning([squeeze(row) for row in grid], depth + 1)


def moving_on_entry(grid, way, depth):
    global best
    own = copy(grid)
    move(own, way)
    best = max(best, max(map(max, own)))
    for way in range(4 if depth < LIMIT else 0):
        moving_on_entry(own, way, depth + 1)


def with_a_queue():
    global best
    queue = deque([(copy(start), 0)])
    while queue:
        grid, depth = queue.popleft()
        best = max(best, max(map(max, grid)))
        for way in range(4 if depth < LIMIT else 0):
            queued = copy(grid)
            move(queued, way)
            queue.append((queued, depth + 1))


def by_sequences():
    global best
    for ways in product(range(4), repeat=LIMIT):
        played = copy(start)
        for way in ways:
            move(played, way)
        best = max(best, max(map(max, played)))


def play_inline(ways):
    grid = copy(start)
    for way in ways:
        for i in range(n):
            cells = [(i, j) if way < 2 else (j, i) for j in range(n)][:: -1 if way % 2 else 1]
            for (r, c), tile in zip(cells, squeeze([grid[r][c] for r, c in cells])):
                grid[r][c] = tile
    return grid


def by_inline_sequences():
    global best
    for ways in product(range(4), repeat=LIMIT):
        best = max(best, max(map(max, play_inline(ways))))


LIMIT = 3
SEARCH
print(best)
