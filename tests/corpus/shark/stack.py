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
    cells = [(r + k * STEPS[way][0], c + k * STEPS[way][1]) for k in (1, 2, 3)]  # with "2, 3" as "" expect missed-step function=ahead
    return [cell for cell in cells if 0 <= min(cell) and max(cell) < 4]


def swim(sea, shark):
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == fish]:
            to_r, to_c, way = way_out(r, c, sea[r][c][1], shark)
            sea[r][c] = sea[to_r][to_c]
            sea[to_r][to_c] = [fish, way]


stack = [([[[row[k], row[k + 1] - 1] for k in (0, 2, 4, 6)] for row in rows], 0, 0, 0)]
while stack:
    sea, r, c, total = stack.pop()
    fish, way = sea[r][c]
    sea[r][c] = [0, 0]
    best = max(best, total + fish)
    swim(sea, (r, c))
    for to_r, to_c in ahead(r, c, way):
        if sea[to_r][to_c][0]:
            stack.append((deepcopy(sea), to_r, to_c, total + fish))  # with "deepcopy(sea)" as "sea[:]" expect not-restored
print(best)
