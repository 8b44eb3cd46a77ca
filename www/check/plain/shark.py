DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def swim(sea, number, shark):
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] != number:
                continue
            for turn in range(8):
                d = (sea[r][c][1] + turn) % 8
                nr, nc = r + DR[d], c + DC[d]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                    sea[r][c], sea[nr][nc] = sea[nr][nc], (number, d)
                    return


def hunt(sea, r, c):
    sea = [row[:] for row in sea]
    eaten, d = sea[r][c]
    sea[r][c] = (0, 0)
    for number in range(1, 17):
        swim(sea, number, (r, c))
    best = 0
    for distance in range(1, 4):
        nr, nc = r + DR[d] * distance, c + DC[d] * distance
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0]:
            best = max(best, hunt(sea, nr, nc))
    return eaten + best


rows = [list(map(int, input().split())) for _ in range(4)]
print(hunt([[(row[2 * c], row[2 * c + 1] - 1) for c in range(4)] for row in rows], 0, 0))
