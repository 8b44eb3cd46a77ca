# board[:] copies only the outer list, so every branch changes the same rows.
# board 3 / 8 8 0 / 2 0 0 / 4 0 0
n = int(input())
board = [list(map(int, input().split())) for i in range(n)]
answer = 0


def up(board):
    for j in range(n):
        p = 0
        for i in range(1, n):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[p][j] == 0:
                    board[p][j] = tmp
                elif board[p][j] == tmp:
                    board[p][j] *= 2
                    p += 1
                else:
                    p += 1
                    board[p][j] = tmp
    return board


def down(board):
    for j in range(n):
        p = n - 1
        for i in range(n - 2, -1, -1):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[p][j] == 0:
                    board[p][j] = tmp
                elif board[p][j] == tmp:
                    board[p][j] *= 2
                    p -= 1
                else:
                    p -= 1
                    board[p][j] = tmp
    return board


def left(board):
    for i in range(n):
        p = 0
        for j in range(1, n):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[i][p] == 0:
                    board[i][p] = tmp
                elif board[i][p] == tmp:
                    board[i][p] *= 2
                    p += 1
                else:
                    p += 1
                    board[i][p] = tmp
    return board


def right(board):
    for i in range(n):
        p = n - 1
        for j in range(n - 2, -1, -1):
            if board[i][j]:
                tmp = board[i][j]
                board[i][j] = 0
                if board[i][p] == 0:
                    board[i][p] = tmp
                elif board[i][p] == tmp:
                    board[i][p] *= 2
                    p -= 1
                else:
                    p -= 1
                    board[i][p] = tmp
    return board


def dfs(board, cnt):
    global answer
    if cnt == 5:  # 5번 이동 끝
        for i in range(n):
            for j in range(n):
                answer = max(answer, board[i][j])
        return
    for func in (up, down, left, right):
        temp = board[:]  # expect not-restored
        dfs(func(temp), cnt + 1)


dfs(board, 0)
print(answer)
