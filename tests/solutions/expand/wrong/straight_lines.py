n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {complex(x, y): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
for k in list(range(p)) * len(free):
    new = set()
    for start in owned[k]:
        for step in 1, -1, 1j, -1j:
            for distance in range(1, speeds[k] + 1):
                if start + distance * step not in free:
                    break
                new.add(start + distance * step)
    owned[k] |= new
    free -= new
print(*map(len, owned))
