# squeeze breaks after its first merge, so a line merges at most once per move.
# board 5 / 0 2 0 0 4 / 0 0 2 4 4 / 0 0 4 2 2 / 0 0 2 0 4 / 0 4 0 2 2
import sys
input = sys.stdin.readline


def squeeze(line):
    nums = [v for v in line if v != 0]
    for i in range(len(nums) - 1):
        if nums[i] == nums[i + 1]:
            nums[i] *= 2
            nums[i + 1] = 0
            break  # expect wrong-step function=squeeze
    nums = [v for v in nums if v != 0]
    return nums + [0] * (N - len(nums))


def move(board, d):
    new_board = [[0] * N for _ in range(N)]
    for i in range(N):
        if d == 'L':
            new_board[i] = squeeze(board[i])
        elif d == 'R':
            new_board[i] = squeeze(board[i][::-1])[::-1]
        elif d == 'U':
            col = squeeze([board[r][i] for r in range(N)])
            for r in range(N):
                new_board[r][i] = col[r]
        else:
            col = squeeze([board[r][i] for r in range(N - 1, -1, -1)])
            for r in range(N):
                new_board[N - 1 - r][i] = col[r]
    return new_board


def solve(board, left):
    if left == 0:
        return max(map(max, board))
    return max(solve(move(board, d), left - 1) for d in 'UDLR')


N = int(input())
board = [list(map(int, input().split())) for _ in range(N)]
print(solve(board, 5))
