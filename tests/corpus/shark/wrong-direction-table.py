# Direction 8 in the table is (-1, -1) instead of (-1, 1).
# board 6 6 14 3 3 4 2 3 / 5 5 9 8 7 3 1 2 / 13 5 15 3 8 3 12 6 / 4 3 16 5 11 5 10 6
# 청소년 상어
import copy

direction = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1),
             5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, -1)}


def in_range(x, y):
    return 0 <= x < 4 and 0 <= y < 4


def find_fish(array, index):
    for i in range(4):
        for j in range(4):
            if array[i][j][0] == index:
                return (i, j)
    return None


def move_all(array, shark):
    for index in range(1, 17):
        position = find_fish(array, index)
        if position == None:
            continue
        x, y = position
        for _ in range(8):
            a, b = direction[array[x][y][1]]  # expect wrong-step function=move_all
            if in_range(x + a, y + b) and (x + a, y + b) != shark:
                array[x][y], array[x + a][y + b] = array[x + a][y + b], array[x][y]
                break
            array[x][y][1] = array[x][y][1] % 8 + 1


def get_foods(array, shark):
    x, y = shark
    a, b = direction[array[x][y][1]]
    foods = []
    for i in range(1, 4):
        if in_range(x + a * i, y + b * i) and array[x + a * i][y + b * i][0] != -1:
            foods.append((x + a * i, y + b * i))
    return foods


def simulate(array, shark):
    array = copy.deepcopy(array)
    score = array[shark[0]][shark[1]][0]
    array[shark[0]][shark[1]][0] = -1  # 빈 칸 처리
    move_all(array, shark)
    plus = 0
    for food in get_foods(array, shark):
        plus = max(plus, simulate(array, food))
    return score + plus


array = [[None] * 4 for _ in range(4)]
for i in range(4):
    data = list(map(int, input().split()))
    for j in range(4):
        array[i][j] = [data[j * 2], data[j * 2 + 1]]

print(simulate(array, (0, 0)))
