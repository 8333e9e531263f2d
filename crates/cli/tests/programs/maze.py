import heapq


def solution(n, start, end, roads, traps):
    bit = {trap: 1 << index for index, trap in enumerate(traps)}
    ways = [[] for _ in range(n + 1)]
    for a, b, cost in roads:
        ways[a].append((b, cost, False))
        ways[b].append((a, cost, True))
    seen, queue = set(), [(0, start, 0)]
    while queue:
        total, room, sprung = heapq.heappop(queue)
        if room == end:
            return total
        state = (room, sprung)
        if state in seen:
            continue
        seen.add(state)
        for other, cost, is_back in ways[room]:
            if is_back == (bool(sprung & bit.get(room, 0)) != bool(sprung & bit.get(other, 0))):
                heapq.heappush(queue, (total + cost, other, sprung ^ bit.get(other, 0)))
    return float("inf")
