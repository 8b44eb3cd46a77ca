# board 10 6 2 7 14 2 6 7 / 3 2 1 7 11 6 12 8 / 8 8 16 2 7 6 13 7 / 4 6 9 1 5 1 15 6
import copy
STEP = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
SHARK = 17


def swim(number, cells):
    for r in range(4):
        for c in range(4):
            if cells[r][c] != number:
                continue
            for turn in range(8):
                way = (facing[number] + turn) % 8
                nr, nc = r + STEP[way][0], c + STEP[way][1]
                if 0 <= nr < 4 and 0 <= nc < 4 and cells[nr][nc] != SHARK:
                    cells[r][c], cells[nr][nc] = cells[nr][nc], number
                    facing[number] = way
                    return


def hunt(r, c, sea, facing, total):
    global best
    for row in sea:
        if SHARK in row:
            row[row.index(SHARK)] = 0
    prey = sea[r][c]
    a, b = STEP[facing[prey]]
    total += prey
    sea[r][c] = SHARK
    best = max(best, total)
    for number in range(1, 17):
        swim(number, sea)
    for far in (1, 2, 3):
        nr, nc = r + a * far, c + b * far
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc]:
            old_sea = copy.deepcopy(sea)
            old_facing = list(facing)
            hunt(nr, nc, sea, facing, total)
            sea = old_sea
            facing = old_facing  # expect not-restored variable=facing


facing = [0] * 17
start = [[0] * 4 for r in range(4)]
for r in range(4):
    numbers = list(map(int, input().split()))
    for c in range(4):
        start[r][c] = numbers[2 * c]
        facing[numbers[2 * c]] = numbers[2 * c + 1] - 1
best = 0
hunt(0, 0, start, facing, 0)
print(best)
