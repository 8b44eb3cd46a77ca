# board 3 / 8 2 2 / 2 2 4 / 4 4 4
from copy import deepcopy

side = int(input())
start = [list(map(int, input().split())) for _ in range(side)]
best = 0


def tilt(grid, way):
    for lane in range(side):
        cells = [(k, lane) if way < 2 else (lane, k) for k in range(side)]
        if way % 2:
            cells.reverse()
        filled, may_join = 0, False
        for r, c in cells:
            tile = grid[r][c]
            if tile:
                pr, pc = cells[filled - 1]
                if may_join and grid[pr][pc] == tile:
                    grid[pr][pc] *= 2
                    may_join = False
                else:
                    pr, pc = cells[filled]
                    grid[pr][pc] = tile
                    filled, may_join = filled + 1, True
            grid[r][c] = 0  # expect wrong-step function=tilt
    return grid


def explore(used, grid):
    global best
    if used == 5:
        for row in grid:
            best = max(best, max(row))
        return
    explore(used + 1, tilt(deepcopy(grid), 0))
    explore(used + 1, tilt(deepcopy(grid), 1))
    explore(used + 1, tilt(deepcopy(grid), 2))
    explore(used + 1, tilt(deepcopy(grid), 3))


explore(0, start)
print(best)
