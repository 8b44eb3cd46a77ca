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
    for fish in range(1, 17):  # with "17" as "16" expect wrong-step stage=swim step=16
        for r, c in [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == fish]:
            to_r, to_c, way = way_out(r, c, sea[r][c][1], shark)  # with "sea[r][c][1]" as "(sea[r][c][1] + 7) % 8" expect wrong-step stage=swim
            sea[r][c] = sea[to_r][to_c]
            sea[to_r][to_c] = [fish, way]


def hunt(sea, r, c, total):
    global best
    fish, way = sea[r][c]
    sea[r][c] = [0, 0]  # with "sea[r][c] =" as "sea[r][c] = sea[c][r] =" expect wrong-step stage=bite
    total += fish
    best = max(best, total)  # with "total" as "total - fish" expect wrong-score variable=best
    swim(sea, (r, c))
    for to_r, to_c in ahead(r, c, way):  # with "ahead(r, c, way)" as "[(min(r + 1, 3), c)]" expect extra-step
        if sea[to_r][to_c][0]:  # with "[to_r]" as "[to_r + 4]" expect crash
            hunt(deepcopy(sea), to_r, to_c, total)  # with "deepcopy(sea)" as "sea[:]" expect not-restored variable=sea


hunt([[[row[k], row[k + 1] - 1] for k in (0, 2, 4, 6)] for row in rows], 0, 0, 0)
print(best)
