# A student's solution to the maze problem. An argument switches on the bug of that name.
import sys

rows, cols = map(int, input().split())
top, *lines = sys.stdin.read().splitlines()
parent = list(range(rows * cols))


def root(cell):
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


looped = []
for cell in range(rows * cols):
    r, c = divmod(cell, cols)
    for wall, other in zip(lines[r][2 * c + 1 : 2 * c + 3], (cell + cols, cell + 1)):
        if wall != " ":
            continue
        if root(cell) == root(other):
            looped.append(cell)
        else:
            parent[cell if "not-the-root" in sys.argv else root(cell)] = root(other)
if "from-the-corner" in sys.argv:
    looped = [cell for cell in looped if root(cell) == root(0)]
print("NO" if looped else "YES")
