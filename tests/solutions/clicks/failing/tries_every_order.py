AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for case in range(1, int(input()) + 1):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    zeros = {z for z in closed if all(cells.get(z + step) != "*" for step in AROUND)}
    best = len(closed)
    states = [(closed, 0)]
    while states:
        left, clicks = states.pop()
        best = best if left else min(best, clicks)
        for start in left if clicks + 1 < best else ():
            front, rest = {start}, set(left)
            while front:
                rest -= front
                front = {z + step for z in front & zeros for step in AROUND} & rest
            states.append((rest, clicks + 1))
    print(f"#{case} {best}")
