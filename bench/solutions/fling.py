# A student's solution to the Fling problem. An argument switches on the bug of that name.
import sys

seen = set()


def wins(balls):
    if balls in seen:
        return False
    seen.add(balls)
    for r, c in sorted(balls):
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            ahead = balls & {(r + k * dr, c + k * dc) for k in range(1, 10)}
            if not ahead or (r + dr, c + dc) in ahead:
                continue
            if wins(balls - ahead - {(r, c)} | {(y - dr, x - dc) for y, x in ahead}):
                return True
            if "greedy" in sys.argv:
                return False
    return len(balls) == 1


for _ in range(int(input())):
    rows, cols = map(int, input().split())
    if "stale-seen" not in sys.argv:
        seen.clear()
    balls = frozenset((r, c) for r in range(rows) for c, square in enumerate(input()) if square == "B")
    print("Yes" if wins(balls) else "No")
