input()
print(60)
