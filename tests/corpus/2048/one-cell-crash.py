# gather reads row[1], which raises IndexError when N is 1.
# board 1 / 8
import sys
read = sys.stdin.readline

def transpose():
	global MAP
	MAP = [list(x) for x in zip(*MAP)]

def flip():
	for r in MAP:
		r.reverse()

def gather():
	for r in range(N):
		row = sorted(MAP[r], key=lambda v: v == 0)
		if row[1] == 0:  # expect crash
			MAP[r] = row
			continue
		for c in range(N-1):
			if row[c] and row[c] == row[c+1]:
				row[c] <<= 1
				del row[c+1]
				row.append(0)
		MAP[r] = row

def command(k):
	if k & 2: transpose()
	if k & 1: flip()
	gather()
	if k & 1: flip()
	if k & 2: transpose()

def bt(level):
	global MAP, MAX
	if level == 5:
		MAX = max(MAX, max(sum(MAP, [])))
		return
	keep = [r[:] for r in MAP]
	for k in range(4):
		command(k)
		bt(level+1)
		MAP = [r[:] for r in keep]

if __name__ == "__main__":
	N = int(read())
	MAP = [[*map(int, read().split())] for _ in range(N)]
	MAX = 0
	bt(0)
	print(MAX)
