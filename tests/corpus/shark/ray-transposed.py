# The shark's ray starts from (y, x) instead of (x, y), so off the diagonal it bites fish that are not ahead of it and misses those that are.
# board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]

def move_fish(g, fd):
    for k in sorted(fd):
        for p in range(16):
            if g[p // 4][p % 4] == k:
                x, y = p // 4, p % 4
        while 1:
            nx = x + dx[fd[k]]
            ny = y + dy[fd[k]]
            if 0 <= nx <= 3 and 0 <= ny <= 3 and g[nx][ny] != 17:
                g[x][y], g[nx][ny] = g[nx][ny], g[x][y]
                break
            fd[k] = (fd[k] + 1) % 8

def candidates(g, x, y, d):
    tmp = []
    nx, ny = y, x  # expect extra-step|missed-step function=candidates
    for _ in range(3):
        nx += dx[d]
        ny += dy[d]
        if 0 <= nx <= 3 and 0 <= ny <= 3 and 1 <= g[nx][ny] <= 16:
            tmp.append([nx, ny])
    return tmp

def back(g, fd, x, y, s):
    k = g[x][y]
    d = fd.pop(k)
    g[x][y] = 17 # 상어
    ans[0] = max(ans[0], s + k)
    move_fish(g, fd)
    for nx, ny in candidates(g, x, y, d):
        ng = [i[:] for i in g]
        ng[x][y] = 0
        back(ng, dict(fd), nx, ny, s + k)

g = [[] for _ in range(4)]
fd = {} # 물고기 번호 : 방향
for i in range(4):
    a = list(map(int, input().split()))
    while a:
        k, d = a.pop(0), a.pop(0)
        g[i].append(k)
        fd[k] = d - 1
ans = [0]
back(g, fd, 0, 0, 0)
print(ans[0])
