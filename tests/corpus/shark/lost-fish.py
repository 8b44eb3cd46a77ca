# Eaten fish stay in the grid. One that is wrongly marked as eaten stops swimming, though it was never bitten.
# board 1 7 13 2 10 4 5 1 / 8 3 14 4 3 8 11 4 / 15 4 6 6 7 2 12 5 / 4 7 2 7 16 7 9 7
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def hunt(sea, places, shark):
    sea, places = [row[:] for row in sea], places[:]
    meal, way = sea[shark[0]][shark[1]]
    places[meal] = None
    for fish in range(1, 17):
        if places[fish]:
            r, c = places[fish]
            turn = sea[r][c][1]
            while not (0 <= r + STEPS[turn][0] < 4 and 0 <= c + STEPS[turn][1] < 4) or (r + STEPS[turn][0], c + STEPS[turn][1]) == shark:
                turn = (turn + 1) % 8
            to_r, to_c = r + STEPS[turn][0], c + STEPS[turn][1]
            other = sea[to_r][to_c][0]
            sea[r][c], sea[to_r][to_c] = sea[to_r][to_c], (fish, turn)
            places[fish], places[other] = (to_r, to_c), places[other] and (r, c)  # with "(to_r, to_c), places[other] and" as "places[other]," expect nothing|wrong-step
    cells = [(shark[0] + far * STEPS[way][0], shark[1] + far * STEPS[way][1]) for far in (1, 2, 3)]
    prey = [(r, c) for r, c in cells if 0 <= r < 4 and 0 <= c < 4 and places[sea[r][c][0]]]
    return meal + max([hunt(sea, places, cell) for cell in prey], default=0)


rows = [list(map(int, input().split())) for _ in range(4)]
start = [[(row[k], row[k + 1] - 1) for k in (0, 2, 4, 6)] for row in rows]
print(hunt(start, [None] + [(r, c) for fish in range(1, 17) for r in range(4) for c in range(4) if start[r][c][0] == fish], (0, 0)))
