raise SystemExit(int(input()) == 7)
