# A student's solution to the domino problem. An argument switches on the bug of that name.
import sys

n, x1, y1, x2, y2 = map(int, sys.stdin.read().split())
steps = x1 - x2 if "only-x" in sys.argv else x1 - x2 + y1 - y2
print("Yes" if steps % 2 else "No")
