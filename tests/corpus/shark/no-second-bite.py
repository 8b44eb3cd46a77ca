# Scores are collected from the second bite on, so max([]) raises ValueError when the shark has no second bite.
# board 4 1 12 2 2 2 13 7 / 7 5 9 7 14 2 15 7 / 5 8 11 6 1 8 3 6 / 8 7 16 3 10 4 6 1
import copy

moves = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


class Fish:
    def __init__(self, number, way):
        self.number = number
        self.way = way


def inside(r, c):
    return -1 < r < 4 and -1 < c < 4


def flow(room, sr, sc):
    for number in range(1, 17):
        for p in range(16):
            r, c = divmod(p, 4)
            fish = room[r][c]
            if fish and fish.number == number:
                break
        else:
            continue  # 이미 먹힌 물고기
        for _ in range(8):
            nr, nc = r + moves[fish.way][0], c + moves[fish.way][1]
            if inside(nr, nc) and not (nr == sr and nc == sc):
                room[r][c], room[nr][nc] = room[nr][nc], fish
                break
            fish.way = (fish.way + 1) % 8


def solution(room):
    first = room[0][0]
    room[0][0] = None
    scores = []
    stack = [(room, 0, 0, first.way, first.number)]
    while stack:
        now, r, c, way, score = stack.pop()
        flow(now, r, c)
        for i in range(1, 4):
            nr, nc = r + moves[way][0] * i, c + moves[way][1] * i
            if inside(nr, nc) and now[nr][nc]:
                after = copy.deepcopy(now)
                prey = after[nr][nc]
                after[nr][nc] = None
                scores.append(score + prey.number)
                stack.append((after, nr, nc, prey.way, score + prey.number))
    return max(scores)  # expect crash


def main():
    room = []
    for _ in range(4):
        nums = [int(s) for s in input().split()]
        room.append([Fish(nums[k], nums[k + 1] - 1) for k in (0, 2, 4, 6)])
    print(solution(room))


main()
