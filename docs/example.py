# A solution of 2048 that passes the sample and is wrong. The README shows what tileshark says of it.
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def push(board):
    for row in board:
        tiles = []
        for tile in filter(None, row):
            if tiles and tiles[-1] == tile:
                tiles[-1] *= 2
            else:
                tiles.append(tile)
        row[:] = tiles + [0] * (n - len(tiles))


def search(board, moves):
    if moves == 5:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        board = [list(row) for row in zip(*board[::-1])]
        child = [row[:] for row in board]
        push(child)
        best = max(best, search(child, moves + 1))
    return best


print(search(start, 0))
