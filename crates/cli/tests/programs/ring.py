import sys


def pairs(w, zones, seam):
    n, best = len(zones[0]), {seam: 0}
    for column in range(n):
        along = sum(1 << side for side in (0, 1) if n > 1 and zones[side][column] + zones[side][(column + 1) % n] <= w)
        after = {}
        for held, total in best.items():
            for reach in range(4):
                if reach & (held | ~along) == 0:
                    gain = (reach + 1) // 2 if held | reach else zones[0][column] + zones[1][column] <= w
                    after[reach] = max(after.get(reach, 0), total + gain)
        best = after
    return best.get(seam, 0)


for _ in range(int(sys.stdin.readline())):
    n, w = map(int, sys.stdin.readline().split())
    zones = [list(map(int, sys.stdin.readline().split())) for side in (0, 1)]
    print(2 * n - max(pairs(w, zones, seam) for seam in range(4)))
