n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
for _ in range(len(free)):
    for k in range(p):
        for _ in range(min(speeds[k], max(n, m))):
            new = {z + step for z in owned[k] for step in (1, -1, 1j, -1j)} & free
            owned[k] |= new
            free -= new
print(*map(len, owned))
