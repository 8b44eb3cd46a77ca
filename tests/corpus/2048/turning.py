# board 3 / 8 2 2 / 2 2 4 / 4 4 4
def f(r):
    s = []
    ok = 0
    for x in filter(None, r):
        if ok and s[-1] == x:
            s[-1] += x; ok = 0
        else:
            s.append(x); ok = 1
    return s + [0]*(n-len(s))

def g(a, k):
    if not k: return max(map(max, a))
    m = 0
    for _ in range(4):
        a = list(zip(*a[::-1]))  # 돌리고 밀기
        m = max(m, g([f(r) for r in a], k-1))
    return m

n = int(input())
print(g([list(map(int, input().split())) for _ in range(n)], 5))
