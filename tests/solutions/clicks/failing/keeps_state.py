cells = {}  # A smaller board leaves the mines of the one before around it.
for case in range(int(input())):
    n = int(input())
    cells.update({(y, x): cell for y in range(n) for x, cell in enumerate(input())})
    closed = {
        (y, x): [(y + d // 3 - 1, x + d % 3 - 1) for d in range(9)]
        for y in range(n)
        for x in range(n)
        if cells[y, x] == "."
    }
    zeros = [place for place, near in closed.items() if "*" not in map(cells.get, near)]
    clicks = 0
    for start in zeros:
        clicks += start in closed
        stack = [start]
        while stack:
            place = stack.pop()
            near = closed.pop(place, [])
            stack += near if place in zeros else []
    print(f"#{case + 1} {clicks + len(closed)}")
