# Fish count from 0, in a grid that keeps the eaten ones.
# board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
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


grid = [[row[k] - 1 for k in (0, 2, 4, 6)] for row in rows]
ways = {row[k] - 1: row[k + 1] - 1 for row in rows for k in (0, 2, 4, 6)}
eaten = [False] * 16
score = 0


def swim(shark):
    for fish in range(16):
        if not eaten[fish]:
            r, c = next((r, c) for r in range(4) for c in range(4) if grid[r][c] == fish)
            to_r, to_c, ways[fish] = way_out(r, c, ways[fish], shark)  # with "ways[fish] =" as "_ =" expect wrong-step stage=turn
            grid[r][c], grid[to_r][to_c] = grid[to_r][to_c], fish


def hunt(r, c):
    global best, grid, ways, score
    old_grid, old_ways = deepcopy(grid), dict(ways)
    meal = grid[r][c]
    eaten[meal] = True
    score += meal + 1
    best = max(best, score)
    swim((r, c))
    for to_r, to_c in ahead(r, c, ways[meal]):
        if not eaten[grid[to_r][to_c]]:
            hunt(to_r, to_c)
    score -= meal + 1  # with "meal + 1" as "0" expect not-restored variable=score stage=sum
    eaten[meal] = False  # with "False" as "True" expect not-restored variable=eaten
    grid = old_grid  # with "old_grid" as "grid" expect not-restored variable=grid
    ways = old_ways  # with "old_ways" as "ways" expect not-restored variable=ways


hunt(0, 0)
print(best)
