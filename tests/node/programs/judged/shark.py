# Right solutions of Teenage Shark in the shapes that learners write. The tests call one, and plant a bug.
from copy import deepcopy

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
rows = [list(map(int, input().split())) for _ in range(4)]
best = 0


def way_out(r, c, way, shark):
    while True:
        to = (r + STEPS[way][0], c + STEPS[way][1])
        if 0 <= min(to) and max(to) < 4 and to != shark:
            return *to, way
        way = (way + 1) % 8


def ahead(r, c, way):
    cells = [(r + k * STEPS[way][0], c + k * STEPS[way][1]) for k in (1, 2, 3)]
    return [cell for cell in cells if 0 <= min(cell) and max(cell) < 4]


def swim_pairs(sea, shark):
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == fish]:
            to_r, to_c, way = way_out(r, c, sea[r][c][1], shark)
            sea[r][c] = sea[to_r][to_c]
            sea[to_r][to_c] = [fish, way]


def pairs():
    return [[[row[k], row[k + 1] - 1] for k in (0, 2, 4, 6)] for row in rows]


def on_copies(sea, r, c, total):
    global best
    fish, way = sea[r][c]
    sea[r][c] = [0, 0]
    total += fish
    best = max(best, total)
    swim_pairs(sea, (r, c))
    for to_r, to_c in ahead(r, c, way):
        if sea[to_r][to_c][0]:
            on_copies(deepcopy(sea), to_r, to_c, total)


def with_a_stack():
    global best
    stack = [(pairs(), 0, 0, 0)]
    while stack:
        sea, r, c, total = stack.pop()
        fish, way = sea[r][c]
        sea[r][c] = [0, 0]
        best = max(best, total + fish)
        swim_pairs(sea, (r, c))
        for to_r, to_c in ahead(r, c, way):
            if sea[to_r][to_c][0]:
                stack.append((deepcopy(sea), to_r, to_c, total + fish))


# Fish from 0 in a grid that keeps the eaten ones, and a table of directions.
grid = [[row[k] - 1 for k in (0, 2, 4, 6)] for row in rows]
ways = {row[k] - 1: row[k + 1] - 1 for row in rows for k in (0, 2, 4, 6)}
eaten = [False] * 16
score = 0


def swim_globals(shark):
    for fish in range(16):
        if not eaten[fish]:
            r, c = next((r, c) for r in range(4) for c in range(4) if grid[r][c] == fish)
            to_r, to_c, ways[fish] = way_out(r, c, ways[fish], shark)
            grid[r][c], grid[to_r][to_c] = grid[to_r][to_c], fish


def on_globals(r, c):
    global best, grid, ways, score
    old_grid, old_ways = deepcopy(grid), dict(ways)
    meal = grid[r][c]
    eaten[meal] = True
    score += meal + 1
    best = max(best, score)
    swim_globals((r, c))
    for to_r, to_c in ahead(r, c, ways[meal]):
        if not eaten[grid[to_r][to_c]]:
            on_globals(to_r, to_c)
    score -= meal + 1
    eaten[meal] = False
    grid = old_grid
    ways = old_ways


SEARCH
print(best)
