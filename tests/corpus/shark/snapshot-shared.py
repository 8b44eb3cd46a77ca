# The snapshot is assigned back without a copy, so the second branch changes it and the third starts from that.
# board 12 5 14 3 8 2 10 2 / 1 7 13 8 9 2 7 5 / 2 1 6 3 3 5 5 2 / 11 6 4 4 16 5 15 1
from copy import deepcopy

dy = [-1,-1,0,1,1,1,0,-1]
dx = [0,-1,-1,-1,0,1,1,1]
SHARK = 17

def where(k):
    for y in range(4):
        for x in range(4):
            if space[y][x][0] == k:
                return y, x
    return -1, -1

def swim():
    for k in range(1,17):
        y, x = where(k)
        if y == -1: continue
        d = space[y][x][1]
        for t in range(8):
            nd = (d+t)%8
            ny, nx = y+dy[nd], x+dx[nd]
            if ny<0 or nx<0 or ny>3 or nx>3: continue
            if space[ny][nx][0] == SHARK: continue
            space[y][x][1] = nd
            space[y][x], space[ny][nx] = space[ny][nx], space[y][x]
            break

def hunt(y, x, eat):
    global space, ans
    # 먹기
    eat += space[y][x][0]
    space[y][x][0] = SHARK
    d = space[y][x][1]
    if ans < eat: ans = eat
    # 물고기 이동
    swim()
    # 상어 이동
    snap = deepcopy(space)
    ny, nx = y+dy[d], x+dx[d]
    while 0<=ny<4 and 0<=nx<4:
        if space[ny][nx][0] != 0:
            space[y][x] = [0,0]
            hunt(ny, nx, eat)
            space = snap  # expect not-restored variable=space
        ny += dy[d]
        nx += dx[d]

space = []
for _ in range(4):
    l = list(map(int,input().split()))
    space.append([[l[i], l[i+1]-1] for i in range(0,8,2)])
ans = 0
hunt(0,0,0)
print(ans)
