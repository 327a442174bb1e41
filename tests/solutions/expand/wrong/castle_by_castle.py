from collections import deque

n, m, p = map(int, input().split())
speeds = list(map(int, input().split()))
grid = [list(input()) for _ in range(n)]
fronts = [[(y, x) for y in range(n) for x in range(m) if grid[y][x] == str(k + 1)] for k in range(p)]
while any(fronts):
    for k in range(p):
        castles, fronts[k] = fronts[k], []
        for castle in castles:
            queue = deque([(*castle, 0)])
            while queue:
                y, x, steps = queue.popleft()
                if steps == speeds[k]:
                    fronts[k].append((y, x))
                    continue
                for v, u in (y, x + 1), (y - 1, x), (y, x - 1), (y + 1, x):
                    if 0 <= v < n and 0 <= u < m and grid[v][u] == ".":
                        grid[v][u] = str(k + 1)
                        queue.append((v, u, steps + 1))
print(*(sum(row.count(str(k + 1)) for row in grid) for k in range(p)))
