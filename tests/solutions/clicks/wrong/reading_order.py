AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for case in range(1, int(input()) + 1):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    clicks = 0
    for start in cells:
        stack = [start] if start in closed else []
        clicks += len(stack)
        while stack:
            z = stack.pop()
            closed.discard(z)
            if all(cells.get(z + step) != "*" for step in AROUND):
                stack += [z + step for step in AROUND if z + step in closed]
    print(f"#{case} {clicks}")
