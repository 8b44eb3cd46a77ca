# The swim loop is range(1, 16), so fish 16 never swims.
# board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
import sys

D = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))


def dfs(si, sj, sm, v):
    global ans
    # [1] 상어가 먹음
    fn, sd = v[si][sj]
    sm += fn
    v[si][sj] = [0, 0]
    ans = max(ans, sm)

    # [2] 물고기 이동
    for idx in range(1, 16):  # expect wrong-step stage=swim step=16
        found = [(i, j) for i in range(4) for j in range(4) if v[i][j][0] == idx]
        if not found:
            continue
        ci, cj = found[0]
        dr = v[ci][cj][1]
        while True:
            ni, nj = ci + D[dr][0], cj + D[dr][1]
            if 0 <= ni < 4 and 0 <= nj < 4 and (ni, nj) != (si, sj):
                break
            dr = (dr + 1) % 8
        v[ci][cj] = v[ni][nj]
        v[ni][nj] = [idx, dr]

    # [3] 상어 이동
    for mul in (1, 2, 3):
        ni, nj = si + D[sd][0] * mul, sj + D[sd][1] * mul
        if 0 <= ni < 4 and 0 <= nj < 4 and v[ni][nj][0] > 0:
            dfs(ni, nj, sm, [[x[:] for x in lst] for lst in v])


v = []
for _ in range(4):
    lst = list(map(int, sys.stdin.readline().rstrip().split()))
    v.append([[a, b - 1] for a, b in zip(lst[::2], lst[1::2])])

ans = 0
dfs(0, 0, 0, v)
print(ans)
