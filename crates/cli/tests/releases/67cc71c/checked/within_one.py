import sys

sys.exit(42 if abs(float(input()) - float(open(sys.argv[2]).read())) < 1 else 43)
