# 2048 with no moves, in exam form.
best = 0


def look(board):
    global best
    for row in board:
        best = max(best, max(row))


for case in range(1, int(input()) + 1):
    best = 0
    n = int(input())
    look([list(map(int, input().split())) for _ in range(n)])
    print(f"#{case} {best}")
