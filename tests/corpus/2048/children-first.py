# board 3 / 0 0 2 / 4 2 2 / 2 2 2
def left(board):
    moved = []
    for row in board:
        tiles, out = [t for t in row if t], []
        while tiles:
            tile = tiles.pop(0)
            if tiles and tiles[0] == tile:
                tile += tiles.pop(0)
            out.append(tile)
        moved.append(out + [0] * (len(row) - len(out)))
    return moved


def flip(board): return [list(column) for column in zip(*board)]
def mirror(board): return [row[::-1] for row in board]
def right(board): return mirror(left(mirror(board)))
def up(board): return flip(left(flip(board)))
def down(board): return flip(right(flip(board)))


def search(board, depth):
    if depth == 4:  # expect missed-step
        return max(map(max, board))
    best = 0
    for child in (left(board), right(board), up(board), down(board)):
        best = max(best, search(child, depth + 1))
    return best


n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 0))
