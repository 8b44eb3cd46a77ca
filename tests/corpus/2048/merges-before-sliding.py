# board 3 / 2 0 2 / 2 0 0 / 0 2 2
def pack(grid):
    for r in range(len(grid)):
        tiles = [t for t in grid[r] if t]
        grid[r] = tiles + [0] * (len(grid) - len(tiles))
    return grid


def quarter_turn(grid):
    side = len(grid)
    turned = [[0] * side for _ in range(side)]
    for r in range(side):
        for c in range(side):
            turned[c][side - 1 - r] = grid[r][c]
    return turned


def explore(grid, used):
    if used == 5:
        return max(max(row) for row in grid)
    best = 0
    side = len(grid)
    for _ in range(4):
        grid = quarter_turn(grid)
        work = [[0] * side for _ in range(side)]
        for r in range(side):
            for c in range(side):
                work[r][c] = grid[r][c]
        for r in range(side):
            for c in range(1, side):
                if work[r][c] and work[r][c] == work[r][c - 1]:  # expect wrong-step function=explore
                    work[r][c - 1] *= 2
                    work[r][c] = 0
        best = max(best, explore(pack(work), used + 1))
    return best


size = int(input())
start = [list(map(int, input().split())) for _ in range(size)]
print(explore(start, 0))
