def grow(y, x, name, left, taken):
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if left > 0 and cells.get((v, u)) == ".":
            cells[v, u] = name
            taken.append((v, u))
            grow(v, u, name, left - 1, taken)


n, m, p = map(int, input().split())
speeds = dict(zip("123456789", map(int, input().split()), strict=False))
cells = {(y, x): cell for y in range(n) for x, cell in enumerate(input())}
fresh = {name: [place for place in cells if cells[place] == name] for name in speeds}
while any(fresh.values()):
    for name, speed in speeds.items():
        starts, fresh[name] = fresh[name], []
        for y, x in starts:
            grow(y, x, name, speed, fresh[name])
print(*(list(cells.values()).count(name) for name in speeds))
