n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
while free:
    for k in range(p):
        for _ in range(min(speeds[k], len(free))):
            owned[k] |= {z + step for z in owned[k] for step in (1, -1, 1j, -1j)} & free
            free -= owned[k]
print(*map(len, owned))
