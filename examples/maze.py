import heapq


def solution(n, start, end, roads, traps):
    cost = {(a, b): c for a, b, c in roads}
    seen, queue = set(), [(0, start, frozenset())]
    while queue:
        total, room, sprung = heapq.heappop(queue)
        if room == end:
            return total
        if (room, sprung) in seen:
            continue
        seen.add((room, sprung))
        for (a, b), c in cost.items():
            if (a in sprung) != (b in sprung):
                a, b = b, a
            if a == room:
                heapq.heappush(queue, (total + c, b, sprung ^ ({b} & set(traps))))
