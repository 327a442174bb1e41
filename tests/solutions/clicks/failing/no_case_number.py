AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for _ in range(int(input())):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    zeros = {z for z in closed if all(cells.get(z + step) != "*" for step in AROUND)}
    clicks = 0
    while zeros & closed:
        clicks += 1
        front = {(zeros & closed).pop()}
        while front:
            closed -= front
            front = {z + step for z in front & zeros for step in AROUND} & closed
    print(clicks + len(closed))
