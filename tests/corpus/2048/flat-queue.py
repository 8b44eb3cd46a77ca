# board 3 / 8 2 2 / 2 2 4 / 4 4 4
from collections import deque
from sys import stdin


def next_state(state, starts, step):
    cells = [0] * (N * N)
    for s in starts:
        pos, prev = s, 0
        for k in range(N):
            value = state[s + step * k]
            if value == 0:
                continue
            if value == prev:
                cells[pos - step] = value * 2
                prev = 0
            else:
                cells[pos] = prev = value
                pos += step
    return tuple(cells)


def bfs(start):
    queue = deque([(start, 0)])
    visited = {start}
    result = 0
    while queue:
        state, moves = queue.popleft()
        result = max(result, max(state))
        if moves == 5:
            continue
        for starts, step in WAYS:
            nxt = next_state(state, starts, step)
            if nxt not in visited:
                visited.add(nxt)
                queue.append((nxt, moves + 1))
    return result


N = int(stdin.readline())
data = []
for _ in range(N):
    data.extend(map(int, stdin.readline().split()))  # 1차원으로 저장

WAYS = [
    (range(N), N),
    (range(N * (N - 1), N * N), -N),
    (range(0, N * N, N), 1),
    (range(N - 1, N * N, N), -1),
]
print(bfs(tuple(data)))
