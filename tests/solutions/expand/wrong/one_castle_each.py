n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
castle = {int(cell) - 1: z for z, cell in cells.items() if cell.isdigit()}
fronts = [{castle[k]} for k in range(p)]
while any(fronts):
    for k in range(p):
        for _ in range(min(speeds[k], n * m)):
            fronts[k] = {z + step for z in fronts[k] for step in (1, -1, 1j, -1j)} & free
            owned[k] |= fronts[k]
            free -= fronts[k]
print(*map(len, owned))
