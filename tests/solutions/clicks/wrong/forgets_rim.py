AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for case in range(1, int(input()) + 1):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    zeros = {z for z in closed if all(cells.get(z + step) != "*" for step in AROUND)}
    clicks = len(closed - zeros)
    while zeros:
        clicks += 1
        front = {zeros.pop()}
        while front := {z + step for z in front for step in AROUND} & zeros:
            zeros -= front
    print(f"#{case} {clicks}")
