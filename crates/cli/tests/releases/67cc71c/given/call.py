def solution(a, k):
    return sum(a) * k
