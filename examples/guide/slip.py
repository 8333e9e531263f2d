n = int(input())
a = list(map(int, input().split()))
best = run = a[0]
for i in range(1, n - 1):
    run = max(a[i], run + a[i])
    best = max(best, run)
print(best)
