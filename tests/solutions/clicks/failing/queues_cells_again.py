AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for case in range(1, int(input()) + 1):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    zeros = {z for z in closed if all(cells.get(z + step) != "*" for step in AROUND)}
    clicks = 0
    for start in cells:
        queue = [start] if start in zeros and start in closed else []
        clicks += len(queue)
        for z in queue:
            closed.discard(z)
            queue += [z + step for step in AROUND if z in zeros and z + step in closed]
    print(f"#{case} {clicks + len(closed)}")
