# A move is dropped whenever it does not raise the largest tile.
# board 2 / 0 4 / 2 2
import sys, copy
from collections import deque

def get_max(g):
    m = 0
    for i in range(size):
        for j in range(size):
            if g[i][j] > m:
                m = g[i][j]
    return m

def tilt(g, way):
    # 0 위 1 아래 2 왼 3 오
    for k in range(size):
        if way == 0:
            cells = [(t, k) for t in range(size)]
        elif way == 1:
            cells = [(t, k) for t in reversed(range(size))]
        elif way == 2:
            cells = [(k, t) for t in range(size)]
        else:
            cells = [(k, t) for t in reversed(range(size))]
        dq = deque(g[r][c] for r, c in cells if g[r][c])
        for r, c in cells:
            if not dq:
                g[r][c] = 0
                continue
            now = dq.popleft()
            if dq and dq[0] == now:
                now += dq.popleft()
            g[r][c] = now
    return g

def backtrack(g, turn):
    global best
    cur = get_max(g)
    best = max(best, cur)
    if turn >= 5:
        return
    for way in range(4):
        moved = tilt(copy.deepcopy(g), way)
        if get_max(moved) <= cur:  # expect missed-step
            continue
        backtrack(moved, turn + 1)

size = int(sys.stdin.readline())
graph = []
for _ in range(size):
    graph.append(list(map(int, sys.stdin.readline().split())))
best = 0
backtrack(graph, 0)
print(best)
