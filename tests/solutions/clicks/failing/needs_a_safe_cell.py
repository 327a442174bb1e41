AROUND = [1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]
for case in range(1, int(input()) + 1):
    cells = {complex(x, y): cell for y in range(int(input())) for x, cell in enumerate(input())}
    closed = {z for z in cells if cells[z] == "."}
    zeros = {z for z in closed if all(cells.get(z + step) != "*" for step in AROUND)}
    parts = {z: {z} for z in closed if z in zeros or not any(z + step in zeros for step in AROUND)}
    for z in zeros:
        joined = set().union(*(parts[z + step] for step in [0, *AROUND] if z + step in zeros))
        parts.update(dict.fromkeys(joined, joined))
    print(f"#{case} {max(1, len({id(part) for part in parts.values()}))}")
