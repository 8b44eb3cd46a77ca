# Each branch bites on a fresh copy, so a fish that is gone from a later one was not left out by an earlier one.
# board 16 7 1 4 4 3 12 8 / 14 7 7 6 3 4 10 2 / 5 2 15 2 8 3 6 4 / 11 8 2 4 13 5 9 4
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
rows = [list(map(int, input().split())) for _ in range(4)]


def swim(sea, ways, shark):
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if sea[r][c] == fish]:
            while True:
                to_r, to_c = r + STEPS[ways[fish]][0], c + STEPS[ways[fish]][1]
                if 0 <= to_r < 4 and 0 <= to_c < 4 and (to_r, to_c) != shark:
                    break
                ways[fish] = (ways[fish] + 1) % 8
            sea[r][c], sea[to_r][to_c] = sea[to_r][to_c], fish


def hunt(sea, ways, r, c, meal):
    swim(sea, ways, (r, c))
    best, (down, right) = 0, STEPS[ways[meal]]
    for k in (1, 2, 3):
        to_r, to_c = r + k * down, c + k * right
        if 0 <= to_r < 4 and 0 <= to_c < 4 and sea[to_r][to_c]:
            copy = [row[:] for row in sea]
            copy[r][c] = 0  # with "[r][c]" as "[to_r - down][to_c - right]" expect wrong-step stage=bite
            copy[to_r][to_c] = 0
            best = max(best, hunt(copy, ways[:], to_r, to_c, sea[to_r][to_c]))
    return meal + best


start, first_ways = [row[::2] for row in rows], [0] * 17
for row in rows:
    for k in (0, 2, 4, 6):
        first_ways[row[k]] = row[k + 1] - 1
first, start[0][0] = start[0][0], 0
print(hunt(start, first_ways, 0, 0, first))
