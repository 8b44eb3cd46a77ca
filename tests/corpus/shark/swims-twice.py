# board 12 6 14 5 4 5 6 7 / 15 1 11 7 3 7 7 5 / 10 3 8 3 16 6 1 1 / 5 8 2 7 13 6 9 2
import copy
ROW = [-1, -1, -1, 1, 1, 1, 0, -1]
COL = [0, -1, -1, -1, 0, 1, 1, 1]
best = 0


def swim(sea, where):
    for number in range(1, 17):
        if not where[number]:
            continue
        r, c = where[number]
        while True:
            nr, nc = r + ROW[sea[r][c][1]], c + COL[sea[r][c][1]]  # expect wrong-step function=swim
            if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] != "shark":
                break
            sea[r][c][1] = (sea[r][c][1] + 1) % 8
        if sea[nr][nc]:
            where[sea[nr][nc][0]] = (r, c)
        sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
        where[number] = (nr, nc)


def hunt(sea, where, r, c, facing, total):
    global best
    best = max(best, total)
    swim(sea, where)
    for far in (1, 2, 3):
        nr, nc = r + ROW[facing] * far, c + COL[facing] * far
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc]:
            sea2, where2 = copy.deepcopy(sea), list(where)
            prey, turn = sea2[nr][nc]
            sea2[r][c], sea2[nr][nc], where2[prey] = 0, "shark", 0
            hunt(sea2, where2, nr, nc, turn, total + prey)


def main():
    sea, where = [], [0] * 17
    for r in range(4):
        row = list(map(int, input().split()))
        sea.append([[row[2 * c], row[2 * c + 1] - 1] for c in range(4)])
        for c in range(4):
            where[row[2 * c]] = (r, c)
    first, facing = sea[0][0]
    sea[0][0], where[first] = "shark", 0
    swim(sea, where)
    hunt(sea, where, 0, 0, facing, first)
    print(best)


main()
