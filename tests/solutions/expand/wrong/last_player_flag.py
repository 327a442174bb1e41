n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
moved = True
while moved:
    for k in range(p):
        moved = False
        for _ in range(speeds[k]):
            new = {z + step for z in owned[k] for step in (1, -1, 1j, -1j)} & free
            if not new:
                break
            moved = True
            owned[k] |= new
            free -= new
print(*map(len, owned))
