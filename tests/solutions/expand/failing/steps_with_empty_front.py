n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
rows = [input() for _ in range(n)]
places = {mark: set() for mark in ".#123456789"}
for y, row in enumerate(rows):
    for x, mark in enumerate(row):
        places[mark].add(complex(x, y))
fronts = [places[str(k + 1)] for k in range(p)]
counts = list(map(len, fronts))
while any(fronts):
    for k in range(p):
        for _ in range(speeds[k]):
            fronts[k] = {z + step for z in fronts[k] for step in (1, -1, 1j, -1j)} & places["."]
            places["."] -= fronts[k]
            counts[k] += len(fronts[k])
print(*counts)
