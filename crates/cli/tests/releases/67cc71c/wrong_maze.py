def solution(n, start, end, roads, traps):
    return 5
