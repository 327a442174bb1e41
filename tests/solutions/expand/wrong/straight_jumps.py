n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
cells = {(y, x): cell for y in range(n) for x, cell in enumerate(input())}
free = {z for z in cells if cells[z] == "."}
owned = [{z for z in cells if cells[z] == str(k + 1)} for k in range(p)]
for k in list(range(p)) * len(free):
    new = {
        (y, x)
        for y, x in free
        if any((y == v or x == u) and abs(y - v) + abs(x - u) <= speeds[k] for v, u in owned[k])
    }
    owned[k] |= new
    free -= new
print(*map(len, owned))
