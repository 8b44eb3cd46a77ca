MOVES = 5


def slide(row):
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        merged.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
    return merged + [0] * (len(row) - len(merged))


def search(board, left):
    global best
    largest = max(map(max, board))
    best = max(best, largest)
    if left == 0 or (MOVES > 5 and largest << left <= best):
        return
    for _ in range(4):
        moved = [slide(row) for row in board]
        if MOVES <= 5 or moved != board:
            search(moved, left - 1)
        board = [list(row) for row in zip(*board[::-1])]


best = 0
search([list(map(int, input().split())) for _ in range(int(input()))], MOVES)
print(best)
