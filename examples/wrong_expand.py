"""A solution of BOJ 16920 that looks right and is not. Try: floodfront check expand wrong_expand.py"""

height, width, players = map(int, input().split())
speeds = [min(int(word), max(height, width)) for word in input().split()]
grid = [list(input()) for _ in range(height)]

fronts: list[list[tuple[int, int]]] = [[] for _ in range(players)]
for y in range(height):
    for x in range(width):
        if grid[y][x].isdigit():
            fronts[int(grid[y][x]) - 1].append((y, x))
counts = [len(front) for front in fronts]

while any(fronts):
    for player in range(players):
        for _ in range(speeds[player]):
            taken = []
            for y, x in fronts[player]:
                for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                    if 0 <= v < height and 0 <= u < width and grid[v][u] == ".":
                        grid[v][u] = str(player + 1)
                        taken.append((v, u))
            fronts[player] = taken
            counts[player] += len(taken)
print(*counts)
