# made is reset at every move but read only after the fifth, so merges of the first four moves never count.
# board 3 / 4 0 0 / 0 2 0 / 4 0 0
from itertools import product

N = int(input())
origin = [list(map(int, input().split())) for _ in range(N)]
ans = max(max(r) for r in origin)

# 중복순열로 방향 정하기
for case in product(range(4), repeat=5):
    A = [r[:] for r in origin]
    for d in case:
        made = 0  # expect wrong-score variable=ans
        for i in range(N):
            if d < 2:
                line = [A[j][i] for j in range(N) if A[j][i]]
            else:
                line = [A[i][j] for j in range(N) if A[i][j]]
            if d % 2:
                line.reverse()
            out = []
            p = 0
            while p < len(line):
                if p+1 < len(line) and line[p] == line[p+1]:
                    out.append(line[p]*2)
                    made = max(made, out[-1])
                    p += 2
                else:
                    out.append(line[p])
                    p += 1
            out += [0]*(N-len(out))
            if d % 2:
                out.reverse()
            for j in range(N):
                if d < 2:
                    A[j][i] = out[j]
                else:
                    A[i][j] = out[j]
    if made > ans:
        ans = made

print(ans)
