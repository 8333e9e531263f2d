# https://school.programmers.co.kr/learn/courses/30/lessons/42576
def solution(participant: list[str], completion: list[str]) -> str:
    finished = set(completion)
    for runner in participant:
        if runner not in finished:
            return runner
    return participant[0]
