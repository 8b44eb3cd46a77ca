# push does not mark a tile made by a merge across a gap, so that tile can merge again in the same move.
# board 4 / 0 4 0 0 / 8 8 8 16 / 4 0 0 16 / 16 0 2 4
# 12100 2048(Easy)
from copy import deepcopy

n = int(input())
arr = [list(map(int, input().split())) for _ in range(n)]
res = 0

def rot(b):  # 시계방향 90도
    t = [[0]*n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            t[j][n-1-i] = b[i][j]
    return t

def push(b):  # 왼쪽으로 밀기
    for i in range(n):
        chk = [False]*n
        for j in range(1, n):
            if b[i][j] == 0:
                continue
            if b[i][j-1] != 0:
                if b[i][j-1] == b[i][j] and not chk[j-1]:
                    b[i][j-1] *= 2
                    b[i][j] = 0
                    chk[j-1] = True
                continue
            k = j-1
            while k >= 0 and b[i][k] == 0:
                k -= 1
            if k >= 0 and b[i][k] == b[i][j] and not chk[k]:
                b[i][k] *= 2  # expect wrong-step function=push
            else:
                b[i][k+1] = b[i][j]
            b[i][j] = 0

def go(b, c):
    global res
    if c == 5:
        for row in b:
            res = max(res, max(row))
        return
    for d in range(4):
        nb = deepcopy(b)
        for _ in range(d):
            nb = rot(nb)
        push(nb)
        for _ in range((4-d) % 4):
            nb = rot(nb)
        go(nb, c+1)

go(arr, 0)
print(res)
