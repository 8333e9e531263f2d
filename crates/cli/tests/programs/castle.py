import sys
from itertools import combinations

read = sys.stdin.readline
rows, columns, reach = map(int, read().split())
enemies = {(row, column) for row in range(rows) for column, cell in enumerate(read().split()) if cell == "1"}
offsets = sorted(
    ((up, side) for up in range(1, reach + 1) for side in range(up - reach, reach - up + 1)),
    key=lambda offset: (offset[0] + abs(offset[1]), offset[1]),
)


def play(archers):
    standing, kills = set(enemies), 0
    for front in range(rows, 0, -1):
        targets = []
        for archer in archers:
            for up, side in offsets:
                if (front - up, archer + side) in standing:
                    targets.append((front - up, archer + side))
                    break
        kills += len(set(targets))
        standing.difference_update(targets)
    return kills


print(max(map(play, combinations(range(columns), 3))))
