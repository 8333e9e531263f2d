def solution(participant, completion):
    for name in participant:
        if name not in set(completion):
            return name
    return ""
