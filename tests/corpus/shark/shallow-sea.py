# The sea is copied with copy.copy while the fish table is deep-copied, so a branch sees the grid that the last one left.
# board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
import copy
import sys
input = sys.stdin.readline

dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]


def fish_move(sea, info):
    for num in range(1, 17):
        if info[num] is None:
            continue
        r, c, d = info[num]
        for _ in range(8):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] != -1:
                other = sea[nr][nc]
                if other > 0 and info[other]:
                    info[other][0], info[other][1] = r, c
                sea[r][c], sea[nr][nc] = other, num
                info[num] = [nr, nc, d]
                break
            d = d % 8 + 1


def shark_move(sea, info, r, c, d, total):
    global result
    result = max(result, total)
    fish_move(sea, info)
    for k in range(1, 4):
        nr, nc = r + dr[d] * k, c + dc[d] * k
        if not (0 <= nr < 4 and 0 <= nc < 4):
            break
        target = sea[nr][nc]
        if target <= 0 or info[target] is None:
            continue
        sea2 = copy.copy(sea)  # expect not-restored variable=sea
        info2 = copy.deepcopy(info)
        nd = info2[target][2]
        info2[target] = None
        sea2[r][c] = 0
        sea2[nr][nc] = -1
        shark_move(sea2, info2, nr, nc, nd, total + target)


sea = [[0] * 4 for _ in range(4)]
info = [None] * 17  # 번호별 [행, 열, 방향]
for i in range(4):
    line = list(map(int, input().split()))
    for j in range(4):
        sea[i][j] = line[2 * j]
        info[line[2 * j]] = [i, j, line[2 * j + 1]]

first = sea[0][0]
first_dir = info[first][2]
info[first] = None
sea[0][0] = -1
result = 0
shark_move(sea, info, 0, 0, first_dir, first)
print(result)
