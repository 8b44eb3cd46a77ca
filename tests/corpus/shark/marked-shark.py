# The shark is a mark in the grid, and the fish swim to any cell but the marked ones.
# board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
SHARK = -1


def swim(grid, ways):
    for fish in sorted(ways):
        r, c = next((r, c) for r in range(4) for c in range(4) if grid[r][c] == fish)
        for _ in range(8):
            to_r, to_c = r + STEPS[ways[fish]][0], c + STEPS[ways[fish]][1]
            if 0 <= to_r < 4 and 0 <= to_c < 4 and grid[to_r][to_c] != SHARK:
                grid[r][c], grid[to_r][to_c] = grid[to_r][to_c], fish
                break
            ways[fish] = (ways[fish] + 1) % 8  # with "+ 1" as "+ 7" expect wrong-step function=swim


def hunt(grid, ways, r, c):
    meal, grid[r][c] = grid[r][c], SHARK
    down, right = STEPS[ways.pop(meal)]
    swim(grid, ways)
    grid[r][c] = 0  # with "0" as "SHARK" expect wrong-step function=hunt stage=swim
    best = 0
    for far in (1, 2, 3):
        to_r, to_c = r + far * down, c + far * right
        if 0 <= to_r < 4 and 0 <= to_c < 4 and grid[to_r][to_c] > 0:
            best = max(best, hunt([row[:] for row in grid], dict(ways), to_r, to_c))
    return meal + best  # with "meal + best" as "max(meal, best)" expect wrong-score function=hunt


rows = [list(map(int, input().split())) for _ in range(4)]
directions = {row[k]: row[k + 1] - 1 for row in rows for k in (0, 2, 4, 6)}
print(hunt([row[::2] for row in rows], directions, 0, 0))
